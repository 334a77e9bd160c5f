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

/// The known order that a deck matches, or nearly matches.
struct Recognition {
    Message description; ///< For example, "Mnemonica, cut at 9".
    /// The positions of the few cards that keep the deck from matching exactly, in ascending order.
    std::vector<Card> misplaced{};
};

/// Looks for a known order that `deck` matches or nearly matches, first among `own` and then among
/// the well-known stacks. The result is empty if there is none.
std::optional<Recognition> recognize(const Deck& deck, std::span<const NamedDeck> own = {});

/// Returns, for each position of `deck`, the position that its card has in `model`. Equal labels
/// are matched in order. The result is empty unless the two decks hold the same cards.
std::optional<std::vector<Card>> matchCards(const Deck& deck, const Deck& model);

/// Takes a result of matchCards, and returns the positions whose cards differ from the model's. If
/// moving at most three cards would put them all right, returns only the positions of those cards.
std::vector<Position> misplacedIn(std::span<const Card> matching);

} // namespace faro
