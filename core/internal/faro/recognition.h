#pragma once

#include <faro/deck.h>
#include <faro/message.h>

#include <string_view>

namespace faro {

/// A deck order that the user has saved under a name.
struct NamedDeck {
    std::string name;
    Deck deck;

    bool operator==(const NamedDeck&) const = default;
};

/// The largest deck that is recognised.
inline constexpr DeckSize largestNamedDeck = 1000;

/// Where each card of a deck belongs in a known order.
struct StackNumbers {
    Message title;            ///< For example, "Mnemonica".
    std::vector<Card> places; ///< For each card, its position in that order, from 0.
};

/// The known order that a deck matches, or nearly matches.
struct Recognition {
    StackNumbers numbers;
    bool isReversed = false;
    Position cut = 0; ///< The cards that have been cut from the top to the bottom, after reversing.
    /// The positions of the few cards that keep the deck from matching exactly, in ascending order.
    std::vector<Card> misplaced{};
};

/// Looks for a known order that `deck` matches or nearly matches, first among `own` and then among
/// the well-known stacks. The result is empty if there is none.
std::optional<Recognition> recognize(const Deck& deck, std::span<const NamedDeck> own = {});

/// Numbers the cards of `deck` by the known order that they have when they lie as in `end`, or else
/// by the one that they start in. The result is empty if neither is known.
std::optional<StackNumbers> stackNumbersOf(const Deck& deck, std::span<const Card> end,
                                           std::span<const NamedDeck> own = {});

/// Returns, for each position of `deck`, the position that its card has in `model`. Equal labels
/// are matched in order. The result is empty unless the two decks hold the same cards.
std::optional<std::vector<Card>> matchCards(const Deck& deck, const Deck& model);

/// Takes a result of matchCards, and returns the positions whose cards differ from the model's. If
/// moving at most three cards would put them all right, returns only the positions of those cards.
std::vector<Position> misplacedIn(std::span<const Card> matching);

} // namespace faro
