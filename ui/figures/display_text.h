#pragma once

#include <faro/deck.h>
#include <faro/routine.h>

#include <QCoreApplication>
#include <QString>

#include <concepts>

// Numbers, cards and core's messages, as the user reads them.
namespace faro::ui {

/// The translation context of all text outside widgets.
struct Tr {
    Q_DECLARE_TR_FUNCTIONS(faro::ui::Tr)
};

/// An int that takes the same plural form as `count`, in any language. `%n` holds only an int, so a
/// text gives a count as `%1`, and its form by this.
int pluralOf(const Count& count);
int pluralOf(std::unsigned_integral auto count)
{
    return pluralOf(toCount(count));
}

/// "1018", "10,000"; beyond `mostDigits` digits, "≈ 1.234 × 10²⁸".
QString numberText(const Count& number, qsizetype mostDigits = 20);
QString numberText(std::unsigned_integral auto number, qsizetype mostDigits = 20)
{
    return numberText(toCount(number), mostDigits);
}

/// "2¹⁰" is "2" and superscript(10).
QString superscript(std::uint64_t exponent);

/// "1st", "22nd".
QString ordinalText(const Count& number);

/// A card's label, with the suit's sign for a playing card: "10♥".
QString cardText(const Deck& deck, Card card);

QString translated(const Message& message);

/// With the line and column, where it has them.
QString translated(const InputError& error);

/// One after another, with spaces between.
QString translated(std::span<const Message> messages);

/// "Out-shuffle: top card stays on top".
QString plainName(const Move& move);

} // namespace faro::ui
