#pragma once

#include <faro/types.h>

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace faro {

enum class Suit { clubs, diamonds, hearts, spades };

struct PlayingCard {
    int rank = 1; ///< 1 for the ace to 13 for the king.
    Suit suit = Suit::spades;

    bool operator==(const PlayingCard&) const = default;
};

/// "A", "2", … "10", "J", "Q", "K".
std::string_view rankName(int rank);

/// "10H".
std::string toString(PlayingCard card);

/// The starting order of a deck: its size, and what is written on the cards. Cheap to copy.
class Deck {
public:
    /// The numbers 1 to `size`. Throws InputError if that is not a deck size.
    explicit Deck(DeckSize size);

    /// Labels in UTF-8, top card first. Throws InputError if there are too few or too many.
    explicit Deck(std::vector<std::string> labels);

    explicit Deck(const std::vector<PlayingCard>& cards);

    DeckSize size() const { return m_size; }
    bool isNumbered() const { return !m_faces; }
    bool hasPlayingCards() const { return m_faces && !m_faces->playingCards.empty(); }

    std::string label(Card card) const;
    std::optional<PlayingCard> playingCard(Card card) const;

    bool operator==(const Deck& other) const;

private:
    struct Faces {
        std::vector<std::string> labels;
        std::vector<PlayingCard> playingCards;

        bool operator==(const Faces&) const = default;
    };

    DeckSize m_size;
    std::shared_ptr<const Faces> m_faces;
};

/// `size`, if it is within limits::countedDeck. Throws InputError otherwise.
DeckSize countedSize(const Count& size);

/// `size`, if it is within limits::heldDeck. Throws InputError otherwise.
Position heldSize(DeckSize size);

} // namespace faro
