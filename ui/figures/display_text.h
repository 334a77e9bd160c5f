#pragma once

#include <faro/deck.h>
#include <faro/routine.h>

#include <QCoreApplication>
#include <QString>
#include <QStringList>

#include <concepts>

// Functions that turn numbers, cards and the core library's messages into text for the user.
namespace faro::ui {

/// The translation context of all text outside widgets.
struct Tr {
    Q_DECLARE_TR_FUNCTIONS(faro::ui::Tr)
};

/// Returns an int that takes the same plural form as `count` in any language. Qt's `%n` holds only
/// an int, so a text shows the count through `%1` and passes this value to choose the plural form.
int pluralOf(const Count& count);
int pluralOf(std::unsigned_integral auto count)
{
    return pluralOf(toCount(count));
}

/// Formats a number as "1018" or "10,000". A number with more than `mostDigits` digits is rounded,
/// as in "≈ 1.234 × 10²⁸".
QString numberText(const Count& number, qsizetype mostDigits = 20);
QString numberText(std::unsigned_integral auto number, qsizetype mostDigits = 20)
{
    return numberText(toCount(number), mostDigits);
}

/// Returns the exponent in superscript digits, such as the "¹⁰" of "2¹⁰".
QString superscript(std::uint64_t exponent);

/// Formats a number as an ordinal, such as "1st" or "22nd".
QString ordinalText(const Count& number);

/// Returns text such as "8, 2 and 1".
QString listText(QStringList items);

/// Returns a card's label. A playing card is written with its suit symbol, as in "10♥".
QString cardText(const Deck& deck, Card card);

QString translated(const Message& message);

/// Returns the translated error, including its line and column if it has them.
QString translated(const InputError& error);

/// Returns the translated messages, joined with spaces.
QString translated(std::span<const Message> messages);

/// Returns the move's title and summary, such as "Out-shuffle: top card stays on top".
QString plainName(const Move& move);

} // namespace faro::ui
