#include "numbers/montgomery.h"

#include <faro/workbench.h>

#include <algorithm>
#include <numeric>
#include <utility>

namespace faro {

std::string placeCard(DeckSize size, DeckSize from, DeckSize to)
{
    using detail::Wide;
    if (std::max(from, to) >= countedSize(size))
        throw InputError(message("A deck of %1 has no position %2.", size,
                                 Count(toCount(std::max(from, to)) + 1).get_str()));
    // Each shuffle doubles the position and adds a bit of our choice, so k of them add any k bits.
    int length = 0;
    Wide bits = (Wide{to} + size - from) % size;
    for (Wide doubled = from; bits >> length != 0; bits = (Wide{to} + size - doubled) % size) {
        doubled = 2 * doubled % size;
        ++length;
    }
    std::string word;
    for (Wide position = from; length-- > 0;) {
        const bool bit = (bits >> length & 1) != 0;
        const bool inBottomHalf = size % 2 == 0 && 2 * position >= size;
        word += bit != inBottomHalf ? 'I' : 'O';
        position = (2 * position + (bit ? 1 : 0)) % size;
    }
    return word;
}

Deck setUpFor(const Deck& target, const Routine& routine, const std::stop_token& stop)
{
    return target.rearranged(routine.permutation(target.size(), stop).inverse().sources());
}

SetUp setUpFor(const Deck& deck, const Target& target, const Routine& routine,
               const std::stop_token& stop)
{
    const Permutation round = routine.permutation(deck.size(), stop);
    const auto open = static_cast<Card>(deck.size());
    std::vector<Card> cards(open, open);
    std::vector<bool> isPlaced(open);
    for (const Constraint& wanted : requestRoute(deck, target).constraints) {
        cards[round.sources()[wanted.to]] = wanted.from;
        isPlaced[wanted.from] = true;
    }
    std::vector<Position> named;
    Card next = 0;
    for (Position position = 0; position < cards.size(); ++position) {
        if (cards[position] != open) {
            named.push_back(position);
            continue;
        }
        while (isPlaced[next])
            ++next;
        cards[position] = next++;
    }
    return {deck.rearranged(cards), std::move(named)};
}

Deck withCardOnTop(const Deck& deck, Card card)
{
    std::vector<Card> cards(heldSize(deck.size()));
    if (card >= cards.size())
        throw InputError(
            message("A deck of %1 has no position %2.", deck.size(), card + DeckSize{1}));
    std::iota(cards.begin(), cards.end(), Card{0});
    std::rotate(cards.begin(), cards.begin() + card, cards.begin() + card + 1);
    return deck.rearranged(cards);
}

Move movingCard(Position from, Position to)
{
    return Move::withNumbers("move", {std::int64_t{from} + 1, {}, std::int64_t{to} + 1});
}

std::optional<Deck> resizedList(const Deck& deck, DeckSize size)
{
    const bool takesJokers = deck.hasPlayingCards() && deck.size() >= 52 && size <= 56;
    if (deck.isNumbered() || (size > deck.size() && !takesJokers))
        return {};
    if (size <= deck.size())
        return deck.rearranged(Permutation::identity(heldSize(size)).sources());
    std::vector<PlayingCard> cards(size, joker);
    for (Card card = 0; card < deck.size(); ++card)
        cards[card] = *deck.playingCard(card);
    return Deck(cards);
}

std::vector<std::vector<Position>> dealHands(DeckSize size, Position players, Position cardsEach)
{
    if (DeckSize{players} * cardsEach > heldSize(size))
        throw InputError(message("%1 hand(s) of %2 need more than the deck’s %3 cards.", players,
                                 cardsEach, size));
    std::vector<std::vector<Position>> hands(players);
    for (Position position = 0; position < players * cardsEach; ++position)
        hands[position % players].push_back(position);
    return hands;
}

} // namespace faro
