#include "cards/card_spelling.h"
#include "lists/list_pieces.h"
#include "text/text.h"

#include <faro/cancel.h>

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
    if (kind == ListKind::labels || isOneCard || !isTitle(first, kind))
        return {};
    return read(kind, rest, title, source);
}

/// Empty if it is neither.
std::optional<ListReading> readCardsOrNumbers(const detail::ListSource& source)
{
    const std::string_view body = detail::unbracketed(source.text);
    const std::vector<Piece> all = detail::splitList(body, source.stop);
    if (const Pieces stack = stackViewPart(all);
        kindOf(stack, source.stop) == ListKind::playingCards)
        return readPlayingCards(stack, true, source);
    if (auto reading = readUnderTitle(all, body, source))
        return reading;
    const ListKind kind = kindOf(all, source.stop);
    return kind == ListKind::labels ? std::nullopt : std::optional(read(kind, all, {}, source));
}

} // namespace

ListReading parseCardList(std::string_view text, const std::stop_token& stop)
{
    auto reading = readCardsOrNumbers({text, stop});
    return reading ? std::move(*reading) : parseLabelList(text, stop);
}

} // namespace faro
