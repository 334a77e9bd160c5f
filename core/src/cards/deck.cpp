#include "text/text.h"

#include <faro/deck.h>
#include <faro/limits.h>
#include <faro/message.h>

#include <algorithm>

namespace faro {

DeckSize countedSize(const Count& size)
{
    if (size < toCount(limits::smallestDeck))
        throw InputError(message("A deck needs at least 2 cards, not %1.", size.get_str()));
    if (size > toCount(limits::countedDeck)) {
        throw InputError(
            message("Too many cards: the limit is 2^64 − 2, or %1.", limits::countedDeck));
    }
    return toWord(size);
}

Position heldSize(DeckSize size)
{
    if (countedSize(size) > limits::heldDeck) {
        throw InputError(message("%1 card(s) are too many to shuffle: the limit is %2.", size,
                                 limits::heldDeck));
    }
    return static_cast<Position>(size);
}

Position biasSize(DeckSize size)
{
    if (countedSize(size) > limits::biasDeck)
        throw InputError(
            message("%1 card(s) are too many to measure for fairness: the limit is %2.", size,
                    limits::biasDeck));
    return static_cast<Position>(size);
}

Deck::Deck(DeckSize size) : m_size(countedSize(size)) {}

void checkLabel(std::string_view label)
{
    if (detail::trimmed(label).empty() || std::ranges::any_of(label, [](char c) {
            return static_cast<unsigned char>(c) < ' ' && c != '\t';
        }))
        throw InputError(
            message("The label %1 is blank, or holds a line end or another control character.",
                    quote(label)));
    if (label.size() > limits::labelLength && detail::characterCount(label) > limits::labelLength)
        throw InputError(message("The label %1 is too long: the limit is %2 character(s).",
                                 quote(label), limits::labelLength));
}

Deck::Deck(std::vector<std::string> labels) : m_size(heldSize(labels.size()))
{
    std::size_t number = 0;
    if (std::ranges::all_of(labels, [&number](const std::string& label) {
            return label == std::to_string(++number);
        }))
        return;
    std::ranges::for_each(labels, checkLabel);
    std::size_t bytes = 0;
    for (const std::string& label : labels)
        bytes += sizeof(std::string) + label.size();
    m_faces = std::make_shared<const Faces>(Faces{bytes, std::move(labels), {}});
}

Deck::Deck(const std::vector<PlayingCard>& cards)
    : m_size(heldSize(cards.size())),
      m_faces(std::make_shared<const Faces>(Faces{cards.size() * sizeof(PlayingCard), {}, cards}))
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

Deck Deck::rearranged(std::span<const Card> cards) const
{
    const auto gather = [cards](const auto& faceOf) {
        std::vector<decltype(faceOf(0))> faces(cards.size());
        std::ranges::transform(cards, faces.begin(), faceOf);
        return Deck(std::move(faces));
    };
    if (hasPlayingCards())
        return gather([this](Card card) { return m_faces->playingCards.at(card); });
    return gather([this](Card card) { return label(card); });
}

bool Deck::operator==(const Deck& other) const
{
    if (m_faces == other.m_faces)
        return m_size == other.m_size;
    return m_faces && other.m_faces && *m_faces == *other.m_faces;
}

} // namespace faro
