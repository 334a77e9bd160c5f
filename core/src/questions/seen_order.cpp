#include "text/text.h"

#include <faro/message.h>
#include <faro/recognition.h>
#include <faro/slip.h>
#include <faro/workbench.h>

#include <algorithm>
#include <map>
#include <string>

namespace faro {
namespace {

constexpr std::size_t mostMendedByHand = 3;

std::vector<Position> differingPositions(const Target& saw, const Deck& meant)
{
    std::vector<Position> differing;
    for (Position position = 0; position < saw.size(); ++position) {
        if (!saw[position].empty() && saw[position] != meant.label(position))
            differing.push_back(position);
    }
    return differing;
}

std::vector<Move> swapsToMend(Target held, const Deck& meant, std::span<const Position> differing)
{
    std::vector<Move> swaps;
    for (const Position to : differing) {
        if (held[to] == meant.label(to))
            continue;
        const Position from = *std::ranges::find_if(differing, [&](Position other) {
            return other > to && held[other] == meant.label(to);
        });
        std::swap(held[to], held[from]);
        swaps.push_back(Move::withNumbers("swap", {to + 1, from + 1}));
    }
    return swaps;
}

/// Each stray card goes beneath the one that it should follow. They go from the top down, so that
/// one is already in sequence.
std::vector<Move> movesToMend(std::vector<Card> matching, std::span<const Position> strays)
{
    std::vector<Card> cards(strays.size());
    std::ranges::transform(strays, cards.begin(), [&](Position stray) { return matching[stray]; });
    std::ranges::sort(cards);
    const auto positionOf = [&matching](Card card) {
        return static_cast<Position>(std::ranges::find(matching, card) - matching.begin());
    };
    std::vector<Move> moves;
    for (const Card card : cards) {
        const Position from = positionOf(card);
        std::erase(matching, card);
        const Position to = card == 0 ? 0 : positionOf(card - 1) + 1;
        matching.insert(matching.begin() + to, card);
        moves.push_back(movingCard(from, to));
    }
    return moves;
}

} // namespace

bool isWholeOrder(const Target& saw, const Deck& deck)
{
    return saw.size() == deck.size() && std::ranges::count(saw, std::string()) == 0;
}

Deck orderWith(const Target& saw, const Deck& deck)
{
    const Position size = heldSize(deck.size());
    if (saw.size() > size)
        throw InputError(
            message("The order has %1 card(s), but the deck has %2.", saw.size(), size));
    if (std::ranges::count(saw, std::string()) == std::ssize(saw))
        throw InputError(message("Name a card, such as %1.", quote(deck.label(0))));
    std::multimap<std::string, Card> unseen;
    for (Card card = 0; card < size; ++card)
        unseen.emplace(deck.label(card), card);

    std::vector<Card> cards(size, size);
    std::string extra;
    for (Position position = 0; position < saw.size(); ++position) {
        const auto found = unseen.lower_bound(saw[position]);
        if (found != unseen.end() && found->first == saw[position])
            cards[position] = unseen.extract(found).mapped();
        else if (extra.empty())
            extra = saw[position];
    }
    if (!extra.empty())
        throw InputError(isWholeOrder(saw, deck)
                             ? message("The order has one %1 too many, and lacks %2.", quote(extra),
                                       quote(unseen.begin()->first))
                             : message("The order has one %1 too many.", quote(extra)));
    for (Card& card : cards) {
        if (card == size)
            card = unseen.extract(unseen.begin()).mapped();
    }
    return deck.rearranged(cards);
}

std::vector<Position> misplacedAmong(const Target& saw, const Deck& meant)
{
    const Deck held = orderWith(saw, meant);
    std::vector<Position> differing = differingPositions(saw, meant);
    if (differing.size() <= mostMendedByHand || !isWholeOrder(saw, meant))
        return differing;
    const std::vector<Position> strays = misplacedIn(*matchCards(held, meant));
    // Among a handful of cards, a few moves make any order, and blame cards that are in place.
    const std::size_t most = std::clamp<std::size_t>(saw.size() / 6, 1, mostMendedByHand);
    return strays.size() <= most ? strays : differing;
}

std::optional<Routine> repairByHand(const Deck& held, const Deck& meant)
{
    const Target labels = targetOf(held);
    const std::vector<Position> misplaced = misplacedAmong(labels, meant);
    if (misplaced.empty() || misplaced.size() > mostMendedByHand)
        return {};
    return Routine(misplaced == differingPositions(labels, meant)
                       ? swapsToMend(labels, meant, misplaced)
                       : movesToMend(*matchCards(held, meant), misplaced));
}

} // namespace faro
