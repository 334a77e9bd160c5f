#include "display_text.h"

#include <QLocale>

#include <array>
#include <cmath>
#include <ranges>

namespace faro::ui {

namespace {

/// Reads a number in English form, such as "12,345.6", as far as its point.
Count wholePartOf(const std::string& english)
{
    std::string digits = '0' + english.substr(0, english.find('.'));
    std::erase_if(digits, [](char each) { return each < '0' || each > '9'; });
    return Count(digits, 10);
}

QString inLocalForm(const std::string& english)
{
    const QString whole = numberText(wholePartOf(english));
    const QString decimals = QString::fromStdString(english).section('.', 1);
    return decimals.isEmpty() ? whole : whole + QLocale().decimalPoint() + decimals;
}

} // namespace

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
        return QString("≈ %1 × 10%2")
            .arg(rounded.left(1) + QLocale().decimalPoint() + rounded.mid(1, 3),
                 superscript(static_cast<std::uint64_t>(exponent)));
    }
    constexpr qsizetype mostDigitsOfADouble = 300;
    if (digits.size() <= 4 || digits.size() > mostDigitsOfADouble)
        return digits;
    // QLocale knows where the groups fall but takes no long number, so it lays out a stand-in. That
    // has two digits more, because Qt 6.4 leaves a single first digit ungrouped in Spanish.
    QLocale locale;
    locale.setNumberOptions(QLocale::DefaultNumberOptions);
    QString text = locale.toString(50 * std::pow(10.0, static_cast<double>(digits.size())), 'f', 0);
    qsizetype first = text.size();
    for (const QChar digit : std::views::reverse(digits)) {
        --first;
        while (!text[first].isDigit())
            --first;
        text[first] = digit;
    }
    return text.sliced(first);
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
    //: A place in a sequence of shuffles or moves. Only English has more endings than this one.
    const QString pattern = Tr::tr("%1th");
    const unsigned long lastTwo = mpz_fdiv_ui(number.get_mpz_t(), 100);
    const unsigned long last = lastTwo / 10 == 1 ? 0 : lastTwo % 10;
    if (pattern != "%1th" || last == 0 || last > 3)
        return pattern.arg(numberText(number));
    return numberText(number) + std::array{"st", "nd", "rd"}[last - 1];
}

QString listText(QStringList items)
{
    if (items.size() < 2)
        return items.value(0);
    const QString last = items.takeLast();
    return Tr::tr("%1 and %2").arg(items.join(", "), last);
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
    if (message.pattern == nullptr)
        return message.isNumber ? inLocalForm(message.plainText)
                                : QString::fromStdString(message.plainText);
    const Message* count = message.count();
    const QByteArray pattern =
        QCoreApplication::translate("Message", message.pattern, nullptr,
                                    count ? pluralOf(wholePartOf(count->plainText)) : -1)
            .toUtf8();
    Message filled{pattern.constData()};
    for (const Message& argument : message.arguments)
        filled.arguments.push_back({nullptr, {}, translated(argument).toStdString()});
    return QString::fromStdString(filled.text());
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
