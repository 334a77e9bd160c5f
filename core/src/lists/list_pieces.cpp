#include "lists/list_pieces.h"

#include "cards/card_spelling.h"
#include "text/text.h"

#include <faro/cancel.h>
#include <faro/limits.h>

#include <algorithm>
#include <array>

namespace faro::detail {
namespace {

/// A numbered card is at most a number, a dash and three words.
constexpr std::size_t mostPieces = 5 * limits::heldDeck + 100;

bool separates(char32_t character, std::string_view separators)
{
    const char32_t plain = isSpace(character) && separators.starts_with(' ') ? ' ' : character;
    return plain <= ';' && std::ranges::any_of(separators, [plain](char c) {
               return static_cast<char32_t>(c) == plain;
           });
}

void skipWhile(std::string_view& text, const auto& wanted)
{
    for (std::string_view rest = text; !rest.empty() && wanted(takeCharacter(rest));)
        text = rest;
}

bool onlySpacesBetween(const Piece& a, const Piece& b)
{
    const std::string_view gap = between(a.text, b.text);
    return a.quote == 0 && b.quote == 0 && gap.find_first_of(",;\t") == npos;
}

std::string_view withoutStop(std::string_view word)
{
    return word.substr(0, word.size() - (word.ends_with('.') ? 1 : 0));
}

/// How many of the pieces at the front belong together.
std::size_t lengthOfName(std::span<const Piece> pieces)
{
    if (pieces.size() < 2 || !onlySpacesBetween(pieces[0], pieces[1]))
        return 1;
    if (pieces.size() >= 3 && pieces[1].text.size() <= 3
        && onlySpacesBetween(pieces[1], pieces[2])) {
        if (pieces[1].text == "..")
            return 3;
        // Two right words out of three, so that a name with a slip in it is refused whole.
        const bool of = spells(pieces[1].text, "of");
        const bool suit = suitOfWord(withoutStop(pieces[2].text)).has_value();
        if (of ? suit || rankOfWord(pieces[0].text)
               : suit && isLetter(pieces[1].text[0]) && !rankOfWord(pieces[1].text)
                     && rankOfWord(pieces[0].text))
            return 3;
    }
    return !isDigits(pieces[1].text) && rankOfWord(pieces[0].text)
                   && suitOfWord(withoutStop(pieces[1].text))
               ? 2
               : 1;
}

} // namespace

std::string Piece::label() const
{
    std::string plain;
    for (std::size_t i = 0; i < text.size(); ++i) {
        plain += text[i];
        i += quote != '?' && text[i] == quote ? 1U : 0U;
    }
    return plain;
}

std::string_view textOf(std::span<const Piece> pieces)
{
    return through(pieces.front().text, pieces.back().text);
}

void ListSource::refuse(std::string_view at, Message reason) const
{
    throw InputError(std::move(reason), placeOf(text, at));
}

void ListSource::checkLength(std::size_t cards, std::string_view at) const
{
    throwIfCancelled(stop);
    if (cards > limits::heldDeck)
        refuse(at, message("Too many cards: the limit is %1.", limits::heldDeck));
}

std::string_view unbracketed(std::string_view text)
{
    text = trimmed(text);
    const std::size_t kind = text.empty() ? npos : std::string_view("([{").find(text.front());
    const char closer = kind == npos ? '\0' : ")]}"[kind];
    if (kind == npos || text.back() != closer)
        return text;
    std::size_t depth = 0;
    bool quoted = false;
    for (const char c : text.substr(0, text.size() - 1)) {
        quoted = quoted != (c == '"');
        depth += !quoted && c == text.front() ? 1U : 0U;
        if (!quoted && c == closer && --depth == 0)
            return text;
    }
    return trimmed(text.substr(1, text.size() - 2));
}

std::optional<Piece> takeQuoted(std::string_view& line)
{
    if (line.empty() || isLetter(line[0]) || isDigits(line.substr(0, 1)))
        return {};
    using Marks = std::pair<std::string_view, std::string_view>;
    for (const auto& [opener, closer] :
         std::array{Marks("\"", "\""), Marks("'", "'"), Marks("“", "”"), Marks("‘", "’")}) {
        if (!line.starts_with(opener))
            continue;
        // A longer search could only end in a label past the limit, and would make reading
        // quadratic.
        std::string_view inside = line.substr(opener.size(), 4 * limits::labelLength + 8);
        if (opener
            != "\"") // An apostrophe may open nothing, so the next word with one ends the search.
            inside = inside.substr(0, inside.find(' ' + std::string(opener)));
        for (std::size_t end = inside.find(closer); end != npos;
             end = inside.find(closer, end + 1)) {
            std::string_view after = line.substr(opener.size() + end + closer.size());
            if (opener == closer && after.starts_with(closer)) {
                ++end;
            } else if (std::string_view next = after;
                       next.empty() || separates(takeCharacter(next), " ,;\t")) {
                line = after;
                return Piece{inside.substr(0, end), 0, opener == closer ? opener[0] : '?'};
            } else if (opener == "\"") {
                break;
            }
        }
    }
    return {};
}

void splitLine(std::string_view line, std::string_view separators, std::vector<Piece>& pieces)
{
    const auto isItem = [separators](char32_t c) { return !separates(c, separators); };
    const auto isGap = [&](char32_t c) { return isSpace(c) || !isItem(c); };
    for (skipWhile(line, isGap); !line.empty() && pieces.size() < mostPieces;
         skipWhile(line, isGap)) {
        const std::string_view start = line;
        const auto quoted = takeQuoted(line);
        const std::string_view afterQuotes = line;
        if (!quoted || separators.find(' ') == npos)
            skipWhile(line, isItem);
        if (quoted && trimmed(upTo(afterQuotes, line)).empty()) {
            if (!trimmed(quoted->text).empty())
                pieces.push_back(*quoted);
        } else {
            pieces.push_back({trimmed(upTo(start, line))});
        }
    }
}

std::vector<Piece> splitList(std::string_view body, const std::stop_token& stop)
{
    std::vector<Piece> pieces;
    for (std::uint32_t line = 0; !body.empty() && pieces.size() < mostPieces; ++line) {
        throwIfCancelled(stop);
        std::size_t kept = pieces.size();
        splitLine(takeLine(body), " ,;\t", pieces);
        for (std::size_t next = kept; next < pieces.size();) {
            const std::size_t length = lengthOfName(std::span(pieces).subspan(next));
            const std::string_view last = pieces[next + length - 1].text;
            pieces[kept++] = {through(pieces[next].text, last), line, pieces[next].quote};
            next += length;
        }
        pieces.resize(kept);
    }
    return pieces;
}

} // namespace faro::detail
