#pragma once

#include <faro/deck.h>
#include <faro/route.h>
#include <faro/routine.h>

// Answers the questions that a magician asks about a deck.
namespace faro {

/// Returns a shortest sequence of in-shuffles and out-shuffles, written as I and O, that takes the
/// card at `from` to `to`. Both positions count from 0. The sequence has at most 64 letters, and is
/// empty if the positions are equal. Throws InputError for a position that is not in the deck.
std::string placeCard(DeckSize size, DeckSize from, DeckSize to);

/// Returns the starting order that one round of the routine turns into `target`. The routine must
/// not be random.
Deck setUpFor(const Deck& target, const Routine& routine, const std::stop_token& stop = {});

struct SetUp {
    Deck order;
    std::vector<Position> named; ///< Where the cards that matter lie in it, from the top down.
};

/// Returns an order of `deck` that one round turns into `target`, in which some cards may be open.
/// The cards that it does not name keep their order. Throws InputError if the deck lacks a card.
SetUp setUpFor(const Deck& deck, const Target& target, const Routine& routine,
               const std::stop_token& stop = {});

/// Returns the deck with one card taken out and put on top.
Deck withCardOnTop(const Deck& deck, Card card);

/// Returns the move that takes the card at `from` to `to`. Both positions count from 0.
Move movingCard(Position from, Position to);

/// Returns the top `size` cards of a deck of labels or playing cards. A full deck of playing cards
/// can also grow, by up to four jokers. The result is empty if the deck is numbered, or cannot be
/// given this size in either way.
std::optional<Deck> resizedList(const Deck& deck, DeckSize size);

/// Returns the positions that each player is dealt, when cards are dealt one at a time from the
/// top. The dealer's hand comes last. Throws InputError if the deck runs out.
std::vector<std::vector<Position>> dealHands(DeckSize size, Position players, Position cardsEach);

} // namespace faro
