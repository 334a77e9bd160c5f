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
    /// The numbers 1 to `size`. Throws InputError if that is not a deck size.
    explicit Deck(DeckSize size);

    /// Labels in UTF-8, top card first. "1", "2", … in order make the same deck as their number.
    /// Throws InputError if there are too few or too many, or one fails checkLabel.
    explicit Deck(std::vector<std::string> labels);

    explicit Deck(const std::vector<PlayingCard>& cards);

    DeckSize size() const { return m_size; }
    bool isNumbered() const { return !m_faces; }
    bool hasPlayingCards() const { return m_faces && !m_faces->playingCards.empty(); }

    std::string label(Card card) const;
    std::optional<PlayingCard> playingCard(Card card) const;

    /// A deck that starts with these cards of this one.
    Deck rearranged(std::span<const Card> cards) const;

    /// About how much memory its cards take, which its copies share. Immediate.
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

/// `size`, if it is within limits::countedDeck. Throws InputError otherwise.
DeckSize countedSize(const Count& size);
template <std::unsigned_integral Size>
DeckSize countedSize(Size size)
{
    return size >= limits::smallestDeck && size <= limits::countedDeck ? size
                                                                       : countedSize(toCount(size));
}

/// `size`, if it is within limits::heldDeck. Throws InputError otherwise.
Position heldSize(DeckSize size);

/// Throws InputError if it is blank, holds a control character but the tab, or is past
/// limits::labelLength.
void checkLabel(std::string_view label);

/// `size`, if it is within limits::biasDeck. Throws InputError otherwise.
Position biasSize(DeckSize size);

} // namespace faro
