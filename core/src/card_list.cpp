#include "card_spelling.h"
#include "list_pieces.h"
#include "text.h"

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
    std::size_t numbers = 0;
    std::size_t positions = 0;
    std::size_t dashes = 0;
    std::size_t others = 0;
    for (const Piece& piece : pieces) {
        throwIfCancelled(stop);
        const std::size_t asNumbers = detail::numbersIn(piece, pieces.size() == 1);
        const std::size_t asCards = asNumbers > 0 ? 0 : detail::cardsMeantBy(piece);
        numbers += asNumbers;
        cards += asCards;
        if (detail::isPositionNumber(piece.text))
            ++positions;
        else if (detail::isPunctuation(piece.text))
            ++dashes;
        else if (asCards == 0)
            ++others;
    }
    if (cards > others && 2 * cards > positions)
        return ListKind::playingCards;
    const auto notNumbers =
        static_cast<std::size_t>(std::ranges::count_if(pieces, [&](const Piece& piece) {
            return detail::numbersIn(piece, pieces.size() == 1) == 0;
        }));
    return numbers > notNumbers && numbers + dashes > 1 ? ListKind::numbers : ListKind::labels;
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

std::string_view textOf(Pieces pieces)
{
    return {pieces.front().text.data(), pieces.back().text.data() + pieces.back().text.size()};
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

} // namespace

ListReading parseCardList(std::string_view text, const std::stop_token& stop)
{
    const detail::ListSource source{text, stop};
    const std::string_view body = detail::unbracketed(text);
    std::vector<Piece> all = detail::splitList(body, stop);
    if (const Pieces stack = stackViewPart(all); kindOf(stack, stop) == ListKind::playingCards)
        return readPlayingCards(stack, true, source);
    const auto firstLine =
        all.empty() ? 0 : std::ranges::count(all, all.front().line, &Piece::line);
    std::vector<Piece> title(all.begin(),
                             all.begin() + (firstLine < std::ssize(all) ? firstLine : 0));

    ListKind kind = ListKind::labels;
    if (!title.empty()
        && (isTitle(title, ListKind::numbers) || isTitle(title, ListKind::playingCards))) {
        std::string_view below =
            body.substr(static_cast<std::size_t>(title.back().text.data() - body.data()));
        detail::takeLine(below);
        const std::string_view inner = detail::unbracketed(below);
        std::vector<Piece> rest = inner == detail::trimmed(below)
                                      ? std::vector(all.begin() + firstLine, all.end())
                                      : detail::splitList(inner, stop);
        kind = kindOf(rest, stop);
        if (kind != ListKind::labels && isTitle(title, kind)
            && (rest.size() > 1 || rest.front().text.size() > 3))
            all = std::move(rest);
        else
            kind = ListKind::labels;
    }
    if (kind == ListKind::labels) {
        title.clear();
        kind = kindOf(all, stop);
    }
    if (kind == ListKind::labels) {
        all = {};
        return parseLabelList(text, stop);
    }
    ListReading reading = kind == ListKind::numbers ? readNumbers(all, title, source)
                                                    : readPlayingCards(all, false, source);
    if (!title.empty())
        reading.notes.insert(reading.notes.begin(),
                             message("Skipped the title %1.", detail::quote(textOf(title))));
    return reading;
}

} // namespace faro
