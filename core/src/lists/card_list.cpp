#include "cards/card_spelling.h"
#include "lists/list_pieces.h"
#include "text/text.h"

#include <faro/cancel.h>
#include <faro/sheet.h>

#include <algorithm>

namespace faro {
namespace {

using detail::Piece;
using Pieces = std::span<const Piece>;

ListKind kindOf(Pieces pieces, const std::stop_token& stop)
{
    // Judging a piece costs more than reading it, and this many leave no doubt.
    pieces = pieces.first(std::min<std::size_t>(pieces.size(), 20'000));
    std::size_t cards = 0;
    std::size_t notCards = 0; // Position numbers and their punctuation aside.
    std::size_t positions = 0;
    std::size_t numbers = 0;
    std::size_t notNumbers = 0;
    for (const Piece& piece : pieces) {
        throwIfCancelled(stop);
        const std::size_t asNumbers = detail::numbersIn(piece, pieces.size() == 1);
        const std::size_t asCards = asNumbers > 0 ? 0 : detail::cardsMeantBy(piece);
        numbers += asNumbers;
        notNumbers += asNumbers == 0 ? 1U : 0U;
        cards += asCards;
        if (detail::isPositionNumber(piece.text))
            ++positions;
        else if (asCards == 0 && !detail::isPunctuation(piece.text))
            ++notCards;
    }
    if (cards > notCards && 2 * cards > positions)
        return ListKind::playingCards;
    return numbers > std::max<std::size_t>(notNumbers, 1) ? ListKind::numbers : ListKind::labels;
}

/// What comes before the line that ends a StackView file; nothing, if there is no such line.
Pieces stackViewPart(Pieces pieces)
{
    const auto trailer = std::ranges::find_if(pieces, [](const Piece& piece) {
        return detail::spells(piece.text.substr(0, 11), "backdesign=");
    });
    return {pieces.begin(), trailer == pieces.end() ? pieces.begin() : trailer};
}

bool isNearlyANumber(std::string_view text)
{
    std::size_t slips = 0;
    while (!text.empty())
        slips += detail::isDigit(detail::takeCharacter(text)) ? 0U : 1U;
    return slips <= 1;
}

/// Mostly neither cards nor numbers, and not by one typing slip.
bool isTitle(Pieces line, ListKind below)
{
    constexpr std::size_t longestTitle = 100;
    if (line.size() > longestTitle)
        return false;
    const auto isSlip = below == ListKind::playingCards ? detail::isNearlyACard : isNearlyANumber;
    std::vector<Piece> neither;
    std::size_t fitting = 0;
    for (const Piece& piece : line) {
        if (below == ListKind::playingCards
            && (detail::isPositionNumber(piece.text) || detail::isPunctuation(piece.text)))
            continue;
        if (detail::cardsMeantBy(piece) > 0 || detail::numbersIn(piece, false) > 0)
            ++fitting;
        else
            neither.push_back(piece);
    }
    return neither.size() > fitting && !isSlip(textOf(neither));
}

Pieces firstLineOf(Pieces pieces)
{
    return {pieces.begin(), std::ranges::find_if(pieces, [&](const Piece& piece) {
                return piece.line != pieces.front().line;
            })};
}

/// The lines at the top that may be passed over: the first; or all the titles and headers that a
/// spreadsheet has above a table of numbered cards.
Pieces headingOf(Pieces all)
{
    constexpr int mostLines = 5;
    Pieces rest = all;
    for (int line = 0; line < mostLines && isTitle(firstLineOf(rest), ListKind::playingCards);
         ++line)
        rest = rest.subspan(firstLineOf(rest).size());
    const Pieces row = firstLineOf(rest);
    const bool isTable = std::ranges::any_of(row, detail::isPositionNumber, &Piece::text)
                         && std::ranges::any_of(row, detail::cardsMeantBy);
    return isTable ? all.first(all.size() - rest.size()) : firstLineOf(all);
}

ListReading read(ListKind kind, Pieces pieces, Pieces title, const detail::ListSource& source)
{
    ListReading reading = kind == ListKind::numbers ? readNumbers(pieces, title, source)
                                                    : readPlayingCards(pieces, false, source);
    if (!title.empty())
        reading.notes.insert(reading.notes.begin(),
                             message("Skipped the title %1.", detail::quote(textOf(title))));
    return reading;
}

/// Whether a line above numbers is a rank, or is like the labels that are among them.
bool couldBeAnItem(Pieces line, Pieces below)
{
    const auto isLabel = [](const Piece& piece) { return detail::numbersIn(piece, false) == 0; };
    return line.size() == 1
           && (detail::rankOfWord(line.front().text) || std::ranges::any_of(below, isLabel));
}

/// Empty unless the list is cards or numbers under a title.
std::optional<ListReading> readUnderTitle(Pieces all, std::string_view body,
                                          const detail::ListSource& source)
{
    const Pieces title = headingOf(all);
    const Pieces first = firstLineOf(title);
    if (title.size() == all.size()
        || (!isTitle(first, ListKind::numbers) && !isTitle(first, ListKind::playingCards)))
        return {};
    std::string_view below = body.substr(detail::upTo(body, title.back().text).size());
    detail::takeLine(below);
    const std::string_view inner = detail::unbracketed(below);
    const bool bracketed = inner.size() != detail::trimmed(below).size();
    const std::vector<Piece> inside =
        bracketed ? detail::splitList(inner, source.stop) : std::vector<Piece>();
    const Pieces rest = bracketed ? inside : all.subspan(title.size());

    const ListKind kind = kindOf(rest, source.stop);
    const bool isOneCard = rest.size() == 1 && parsePlayingCard(rest.front().text);
    if (kind == ListKind::labels || isOneCard || !isTitle(first, kind)
        || (kind == ListKind::numbers && couldBeAnItem(first, rest)))
        return {};
    return read(kind, rest, title, source);
}

/// Empty if it is neither.
std::optional<ListReading> readCardsOrNumbers(const detail::ListSource& source, bool isStackView)
{
    const std::string_view body = detail::unbracketed(source.text);
    const std::vector<Piece> all = detail::splitList(body, source.stop);
    const Pieces stack = isStackView && stackViewPart(all).empty() ? all : stackViewPart(all);
    if (kindOf(stack, source.stop) == ListKind::playingCards)
        return readPlayingCards(stack, true, source);
    if (auto reading = readUnderTitle(all, body, source))
        return reading;
    const ListKind kind = kindOf(all, source.stop);
    return kind == ListKind::labels ? std::nullopt : std::optional(read(kind, all, {}, source));
}

/// With spaces in place of each `#` or `//` comment. "#12" is a card's number, and no comment.
std::string withoutComments(std::string_view text)
{
    std::string plain(text);
    bool inComment = false;
    for (std::size_t i = 0; i < text.size(); ++i) {
        const std::string_view rest = text.substr(i);
        const bool opens = rest.starts_with("//")
                           || (rest.starts_with('#') && !detail::isDigits(rest.substr(1, 1)));
        inComment =
            text[i] != '\n' && text[i] != '\r'
            && (inComment
                || (opens && (i == 0 || detail::isSpace(static_cast<unsigned char>(text[i - 1])))));
        plain[i] = inComment ? ' ' : text[i];
    }
    return plain;
}

/// As one line, if it is a list with commas that runs on: every line but the last ends in one.
std::optional<std::string> rejoined(std::string_view text)
{
    std::string line;
    for (std::string_view rest = detail::unbracketed(text); !rest.empty();) {
        const std::string_view next = detail::trimmed(detail::takeLine(rest));
        if (!rest.empty() && !next.empty() && (!next.ends_with(',') || next.ends_with(",,")))
            return {};
        line.append(next) += ' ';
    }
    const bool runsOn =
        text.substr(0, text.find_last_of("\r\n", text.find_last_not_of("\r\n\t "))).find(", ")
        != detail::npos;
    return runsOn && !line.ends_with(", ") ? std::optional(line) : std::nullopt;
}

} // namespace

ListReading detail::readPlainList(const ListSource& source, bool isStackView)
{
    if (const std::string plain = withoutComments(source.text); plain != source.text) {
        const std::string inner = unwrapped(plain);
        if (kindOf(splitList(unbracketed(inner), source.stop), source.stop)
            == ListKind::playingCards) {
            if (auto reading = readCardsOrNumbers({inner, source.stop}, isStackView))
                return std::move(*reading);
        }
    }
    if (auto reading = readCardsOrNumbers(source, isStackView))
        return std::move(*reading);
    const auto line =
        trimmed(source.text).find_first_of("\r\n") == npos ? std::nullopt : rejoined(source.text);
    return parseLabelList(line ? *line : source.text, source.stop);
}

} // namespace faro
