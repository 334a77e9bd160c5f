#include "tokens.h"

#include "text_decoding.h"

#include <faro/message.h>

#include <algorithm>
#include <optional>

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

} // namespace faro::ui
