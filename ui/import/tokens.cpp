#include "tokens.h"

#include "text_decoding.h"

#include <faro/card_spelling.h>
#include <faro/message.h>

#include <algorithm>
#include <cstdint>

namespace faro::ui {
namespace {

// As a lambda, this is inlined into the searches that it is passed to.
constexpr auto isLineEnd = [](QChar character) { return character == u'\n' || character == u'\r'; };

bool separates(QChar character, QStringView separators)
{
    if (character >= u'0' && character < u'\x7F' && character != u';')
        return false;
    return isLineEnd(character) || std::ranges::find(separators, character) != separators.end()
           || (separators.startsWith(u' ') && isBlank(character));
}

qsizetype lengthBefore(QStringView text, const auto& isEnd)
{
    return std::ranges::find_if(text, isEnd) - text.begin();
}

/// Removes a quoted item from the start of `text`, if there is one that a separator follows.
std::optional<Token> takeQuoted(QStringView& text, QStringView separators)
{
    const qsizetype kind = QStringView(u"\"'“‘").indexOf(text.front());
    if (kind < 0)
        return {};
    const QChar opener = text.front();
    const QChar closer = QStringView(u"\"'”’")[kind];
    // A longer search could only end in a label past the limit, and would make reading quadratic.
    const qsizetype reach = std::min(text.size(), 2 * qsizetype{limits::labelLength} + 8);
    for (qsizetype end = 1; end < reach; ++end) {
        // An apostrophe may open nothing, so the line's end or the next such word ends the search.
        if (opener != u'"'
            && (isLineEnd(text[end])
                || (text[end] == opener && text[end - 1] == u' ' && opener != closer)))
            break;
        if (text[end] != closer)
            continue;
        QStringView after = text.sliced(end + 1);
        if (opener == closer && after.startsWith(closer)) {
            ++end;
            continue;
        }
        after = after.sliced(lengthBefore(
            after, [&](QChar next) { return separates(next, separators) || !isBlank(next); }));
        if (after.empty() || separates(after.front(), separators)) {
            const Token token{text.sliced(1, end - 1), 0, closer};
            text = after;
            return token;
        }
        if (opener == u'"' || text[end - 1] == u' ')
            break;
    }
    return {};
}

bool startsComment(QStringView text)
{
    return text.startsWith(u"//")
           || (text.front() == u'#' && (text.size() < 2 || !text[1].isDigit()));
}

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

QString Token::label() const
{
    QString plain = text.toString();
    if (quote == u'"' || quote == u'\'')
        plain.replace(QString(2, quote), quote)
            .replace("\r\n", " ")
            .replace('\n', ' ')
            .replace('\r', ' ');
    return plain;
}

std::vector<Token> tokenize(QStringView text, const Splitting& splitting,
                            const std::stop_token& stop)
{
    const auto isSeparator = [&](QChar next) { return separates(next, splitting.separators); };
    std::vector<Token> tokens;
    for (int line = 0; !text.empty() && tokens.size() < splitting.most;) {
        throwIfCancelled(stop);
        if (isBlank(text.front()) || isSeparator(text.front())) {
            line += isLineEnd(text.front()) && !text.startsWith(u"\r\n") ? 1 : 0;
            text = text.sliced(1);
        } else if (splitting.skipsComments && startsComment(text)) {
            text = text.sliced(lengthBefore(text, isLineEnd));
        } else if (const auto inQuotes = takeQuoted(text, splitting.separators)) {
            if (!trimmed(inQuotes->text).empty())
                tokens.push_back({inQuotes->text, line, inQuotes->quote});
            line += static_cast<int>(lineAfter(inQuotes->text)) - 1;
        } else {
            const QStringView item = text.first(lengthBefore(text, isSeparator));
            text = text.sliced(item.size());
            tokens.push_back({trimmed(item), line});
        }
    }
    return tokens;
}

QStringView spanOf(Tokens tokens)
{
    return {tokens.front().text.begin(), tokens.back().text.end()};
}

QStringView gapBetween(const Token& first, const Token& next)
{
    return {first.text.end(), next.text.begin()};
}

bool isBlank(QChar character)
{
    // The last of these is the mark with which DOS ended a file.
    return character.isSpace() || character == u'\u200B' || character == u'\u200E'
           || character == u'\u200F' || character == u'\uFEFF' || character == u'\x1A';
}

QStringView trimmed(QStringView text)
{
    text = text.sliced(lengthBefore(text, [](QChar next) { return !isBlank(next); }));
    while (!text.empty() && isBlank(text.back()))
        text.chop(1);
    return text;
}

QStringView unbracketed(QStringView text)
{
    text = trimmed(text);
    const qsizetype kind = text.size() < 2 ? -1 : QStringView(u"([{").indexOf(text.front());
    if (kind < 0 || text.back() != QStringView(u")]}")[kind])
        return text;
    qsizetype depth = 0;
    bool inQuotes = false;
    for (const QChar character : text.chopped(1)) {
        inQuotes = inQuotes != (character == u'"');
        depth += !inQuotes && character == text.front() ? 1 : 0;
        if (!inQuotes && character == text.back() && --depth == 0)
            return text;
    }
    return trimmed(text.sliced(1).chopped(1));
}

QStringView takeLine(QStringView& text)
{
    const QStringView line = text.first(lengthBefore(text, isLineEnd));
    text = text.sliced(line.size());
    text = text.sliced(text.startsWith(u"\r\n") ? 2 : std::min<qsizetype>(text.size(), 1));
    return line;
}

bool hasSeveralLines(QStringView text)
{
    return text.contains(u'\n') || text.contains(u'\r');
}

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
