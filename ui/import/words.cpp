#include "words.h"

#include <faro/card_spelling.h>

#include <algorithm>
#include <cstdint>

namespace faro::ui {
namespace {

/// No card, rank or suit is spelled with more characters, so longer text need not be converted.
constexpr qsizetype longestSpelling = 30;

bool isDigit(QChar character)
{
    return character >= u'0' && character <= u'9';
}

QStringView withoutStop(QStringView text)
{
    return text.endsWith(u'.') || text.endsWith(u':') ? text.chopped(1) : text;
}

} // namespace

std::string utf8(QStringView text)
{
    return text.toUtf8().toStdString();
}

bool isAnyOf(QStringView text, std::initializer_list<QStringView> words)
{
    return std::ranges::any_of(words, [text](QStringView word) {
        return word.size() == text.size() && word.compare(text, Qt::CaseInsensitive) == 0;
    });
}

bool isDigits(QStringView text)
{
    return !text.empty() && std::ranges::all_of(text, isDigit);
}

QStringView leadingDigits(QStringView text)
{
    return {text.begin(), std::ranges::find_if_not(text, isDigit)};
}

bool isNumber(QStringView text)
{
    if (text.startsWith(u'-') || text.startsWith(u'+'))
        text = text.sliced(1);
    return isDigits(text.left(1))
           && std::ranges::all_of(text,
                                  [](QChar c) { return isDigit(c) || c == u'.' || c == u','; })
           && !text.contains(u"..");
}

std::optional<std::size_t> positionIn(QStringView text)
{
    if (text.startsWith(u'#') || text.startsWith(u'('))
        text = text.sliced(1);
    if (text.empty() || !isDigit(text.front()))
        return {};
    if (text.endsWith(u'0') && (text.endsWith(u".0") || text.endsWith(u",0")))
        text.chop(2);
    while (!isDigit(text.back()) && QStringView(u".):-=").contains(text.back()))
        text.chop(1);
    if (!isDigits(text))
        return {};
    return text.size() > 9 ? SIZE_MAX : text.toUInt();
}

bool isPunctuation(QStringView text)
{
    return text.size() == 1 && QStringView(u"-–—=:.|").contains(text.front());
}

bool isWildcard(QStringView text)
{
    return text.startsWith(u'?') && text.count(u'?') == text.size();
}

bool isRule(QStringView text)
{
    const auto isDrawn = [](QChar c) { return QStringView(u"-=_─+|: ").contains(c); };
    return std::ranges::all_of(text, isDrawn)
           && (text.contains(u"--") || text.contains(u"==") || text.contains(u"__")
               || text.contains(u"──") || (text.contains(u'-') && text.contains(u'|')));
}

bool isTotal(QStringView text)
{
    return isAnyOf(text.left(text.indexOf(u':')), {u"total", u"sum", u"average", u"mean"});
}

bool isCard(QStringView text)
{
    return text.size() <= longestSpelling && parsePlayingCard(utf8(text));
}

std::optional<int> rankIn(QStringView text)
{
    if (const auto number = positionIn(text))
        return *number >= 1 && *number <= 13 ? std::optional(static_cast<int>(*number))
                                             : std::nullopt;
    return rankOfWord(utf8(text.left(longestSpelling)));
}

std::optional<Suit> suitIn(QStringView text)
{
    const auto ace = text.size() == 1 ? parsePlayingCard('A' + utf8(text)) : std::nullopt;
    return ace ? ace->suit : suitOfWord(utf8(text.left(longestSpelling)));
}

bool isPositionHeading(QStringView text)
{
    return isAnyOf(withoutStop(text),
                   {u"position", u"pos", u"posn", u"place", u"index", u"no", u"number", u"#"});
}

bool isListHeading(QStringView text)
{
    return isAnyOf(withoutStop(text), {u"name", u"student", u"card"});
}

bool isUsualHeading(QStringView text)
{
    return isListHeading(text) || isPositionHeading(text)
           || isAnyOf(withoutStop(text),
                      {u"names",       u"given",   u"given name", u"first",        u"first name",
                       u"firstname",   u"last",    u"last name",  u"lastname",     u"family",
                       u"family name", u"surname", u"full name",  u"student name", u"students",
                       u"pupil",       u"cards",   u"numbers",    u"rank",         u"face",
                       u"suit",        u"value",   u"id",         u"email",        u"phone"});
}

} // namespace faro::ui
