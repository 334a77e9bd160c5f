#include <faro/deck.h>
#include <faro/limits.h>
#include <faro/message.h>

#include <array>

namespace faro {

static_assert(sizeof(unsigned long) == sizeof(DeckSize), "GMP's word must hold a deck size.");

std::string_view rankName(int rank)
{
    constexpr std::array names{"A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"};
    return names.at(static_cast<std::size_t>(rank - 1));
}

std::string toString(PlayingCard card)
{
    constexpr std::string_view suits = "CDHS";
    return std::string(rankName(card.rank)) + suits[static_cast<std::size_t>(card.suit)];
}

DeckSize countedSize(const Count& size)
{
    if (size < limits::smallestDeck)
        throw InputError(message("A deck needs at least 2 cards, not %1.", size.get_str()));
    if (size > limits::countedDeck) {
        throw InputError(
            message("Too many cards: the limit is 2^64 − 2, or %1.", limits::countedDeck));
    }
    return size.get_ui();
}

Position heldSize(DeckSize size)
{
    if (countedSize(size) > limits::heldDeck) {
        throw InputError(
            message("%1 cards are too many to shuffle: the limit is %2.", size, limits::heldDeck));
    }
    return static_cast<Position>(size);
}

Deck::Deck(DeckSize size) : m_size(countedSize(size)) {}

Deck::Deck(std::vector<std::string> labels)
    : m_size(heldSize(labels.size())),
      m_faces(std::make_shared<const Faces>(Faces{std::move(labels), {}}))
{
}

Deck::Deck(const std::vector<PlayingCard>& cards)
    : m_size(heldSize(cards.size())), m_faces(std::make_shared<const Faces>(Faces{{}, cards}))
{
}

std::string Deck::label(Card card) const
{
    if (const auto face = playingCard(card))
        return toString(*face);
    return m_faces ? m_faces->labels.at(card) : std::to_string(card + DeckSize{1});
}

std::optional<PlayingCard> Deck::playingCard(Card card) const
{
    return hasPlayingCards() ? std::optional(m_faces->playingCards.at(card)) : std::nullopt;
}

bool Deck::operator==(const Deck& other) const
{
    if (m_faces == other.m_faces)
        return m_size == other.m_size;
    return m_faces && other.m_faces && *m_faces == *other.m_faces;
}

} // namespace faro
