#include "display_text.h"

#include <QLocale>

namespace faro::ui {

int pluralOf(const Count& count)
{
    constexpr int million = 1'000'000;
    const Count alike = count < million ? count : Count(million + count % million);
    return static_cast<int>(alike.get_si());
}

QString numberText(const Count& number, qsizetype mostDigits)
{
    QString digits = QString::fromStdString(number.get_str());
    if (digits.size() > mostDigits) {
        const int firstFive = digits.left(5).toInt();
        const QString rounded = QString::number((firstFive + 5) / 10);
        const qsizetype exponent = digits.size() + rounded.size() - 5;
        return QString("≈ %1.%2 × 10%3")
            .arg(rounded.left(1), rounded.mid(1, 3),
                 superscript(static_cast<std::uint64_t>(exponent)));
    }
    if (digits.size() > 4) {
        const QString separator = QLocale().groupSeparator();
        for (qsizetype end = digits.size(); end > 3; end -= 3)
            digits.insert(end - 3, separator);
    }
    return digits;
}

QString superscript(std::uint64_t exponent)
{
    QString text = QString::number(exponent);
    for (QChar& digit : text)
        digit = QStringView(u"⁰¹²³⁴⁵⁶⁷⁸⁹")[digit.digitValue()];
    return text;
}

QString ordinalText(const Count& number)
{
    const unsigned long lastTwo = mpz_fdiv_ui(number.get_mpz_t(), 100);
    const QString digits = numberText(number);
    switch (lastTwo / 10 == 1 ? 0 : lastTwo % 10) {
    case 1:
        return Tr::tr("%1st").arg(digits);
    case 2:
        return Tr::tr("%1nd").arg(digits);
    case 3:
        return Tr::tr("%1rd").arg(digits);
    default:
        return Tr::tr("%1th").arg(digits);
    }
}

QString cardText(const Deck& deck, Card card)
{
    if (const auto face = deck.playingCard(card)) {
        if (face->isJoker())
            return Tr::tr("Joker");
        return QString::fromUtf8(rankName(face->rank))
               + QStringView(u"♣♦♥♠")[static_cast<qsizetype>(face->suit)];
    }
    return QString::fromStdString(deck.label(card));
}

QString translated(const Message& message)
{
    return QString::fromStdString(message.text([](const char* pattern) {
        return QCoreApplication::translate("Message", pattern).toStdString();
    }));
}

QString translated(const InputError& error)
{
    return translated(error.wholeMessage());
}

QString translated(std::span<const Message> messages)
{
    QStringList texts;
    for (const Message& message : messages)
        texts << translated(message);
    return texts.join(' ');
}

QString plainName(const Move& move)
{
    return Tr::tr("%1: %2").arg(translated(move.title()), translated(move.summary()));
}

} // namespace faro::ui
