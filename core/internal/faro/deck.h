#pragma once

#include <faro/limits.h>
#include <faro/playing_card.h>
#include <faro/types.h>

#include <concepts>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace faro {

/// The starting order of a deck: its size, and what is written on the cards. Cheap to copy.
class Deck {
public:
    /// Makes a deck of the numbers 1 to `size`. Throws InputError if `size` is not a valid deck
    /// size.
    explicit Deck(DeckSize size);

    /// Makes a deck from labels in UTF-8, top card first. The labels "1", "2", … in order make the
    /// same deck as the numbered deck of that size. Throws InputError if there are too few or too
    /// many labels, or if one fails checkLabel.
    explicit Deck(std::vector<std::string> labels);

    explicit Deck(const std::vector<PlayingCard>& cards);

    DeckSize size() const { return m_size; }
    bool isNumbered() const { return !m_faces; }
    bool hasPlayingCards() const { return m_faces && !m_faces->playingCards.empty(); }

    std::string label(Card card) const;
    std::optional<PlayingCard> playingCard(Card card) const;

    /// Returns a deck whose starting order is the given cards of this deck.
    Deck rearranged(std::span<const Card> cards) const;

    /// Returns roughly how much memory the cards take, in constant time. Copies of the deck share
    /// that memory.
    std::size_t bytes() const { return m_faces ? m_faces->bytes : 0; }

    bool operator==(const Deck& other) const;

private:
    struct Faces {
        std::size_t bytes = 0;
        std::vector<std::string> labels;
        std::vector<PlayingCard> playingCards;

        bool operator==(const Faces&) const = default;
    };

    DeckSize m_size;
    std::shared_ptr<const Faces> m_faces;
};

/// Returns `size` if it is from limits::smallestDeck to limits::countedDeck, and throws InputError
/// otherwise.
DeckSize countedSize(const Count& size);
template <std::unsigned_integral Size>
DeckSize countedSize(Size size)
{
    return size >= limits::smallestDeck && size <= limits::countedDeck ? size
                                                                       : countedSize(toCount(size));
}

/// Returns `size` if it is within limits::heldDeck, and throws InputError otherwise.
Position heldSize(DeckSize size);

/// Throws InputError if the label is blank, contains a control character other than a tab, or is
/// longer than limits::labelLength.
void checkLabel(std::string_view label);

/// Returns `size` if it is within limits::biasDeck, and throws InputError otherwise.
Position biasSize(DeckSize size);

} // namespace faro
