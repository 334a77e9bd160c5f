#pragma once

#include <faro/deck.h>
#include <faro/message.h>

#include <string_view>

namespace faro {

/// An order of the user's own that has a name.
struct NamedDeck {
    std::string name;
    Deck deck;

    bool operator==(const NamedDeck&) const = default;
};

/// The largest deck that is recognised.
inline constexpr DeckSize largestNamedDeck = 1000;

/// What an order is, or nearly is.
struct Recognition {
    Message description;           ///< "Mnemonica, cut at 9".
    std::vector<Card> misplaced{}; ///< The few cards that keep it from being that, by position.
};

/// Among `own`, and then the well-known stacks.
std::optional<Recognition> recognize(const Deck& deck, std::span<const NamedDeck> own = {});

/// For each position of `deck`, the position that its card has in `model`. Equal labels are matched
/// in order. Empty unless they hold the same cards.
std::optional<std::vector<Card>> matchCards(const Deck& deck, const Deck& model);

/// Given such a matching, the positions of the cards that are out of place: those that differ from
/// the model's. Where moving three cards at most would mend them all, it gives just those.
std::vector<Position> misplacedIn(std::span<const Card> matching);

} // namespace faro
