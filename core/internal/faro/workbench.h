#pragma once

#include <faro/deck.h>
#include <faro/routine.h>

// The questions that a magician asks of a deck.
namespace faro {

/// A shortest word of I and O whose shuffles take position `from` to `to`, both counted from 0;
/// empty if they are equal. It has at most 64 letters. Throws InputError for a position not in the
/// deck.
std::string placeCard(DeckSize size, DeckSize from, DeckSize to);

/// The starting order that one round of a fixed routine turns into `target`.
Deck setUpFor(const Deck& target, const Routine& routine, const std::stop_token& stop = {});

/// The deck with one card taken out and put on top.
Deck withCardOnTop(const Deck& deck, Card card);

/// The move that takes the card at one position to another, both counted from 0.
Move movingCard(Position from, Position to);

/// The top `size` cards of a list; or a full deck of playing cards, with up to four jokers added.
/// Empty where the deck is numbered, or neither is possible.
std::optional<Deck> resizedList(const Deck& deck, DeckSize size);

/// The positions that each player is dealt, a card at a time from the top. The dealer's come last.
/// Throws InputError if the deck runs out.
std::vector<std::vector<Position>> dealHands(DeckSize size, Position players, Position cardsEach);

} // namespace faro
