#pragma once

#include <faro/cycles.h>
#include <faro/deck.h>
#include <faro/passage.h>
#include <faro/routine.h>

namespace faro {

/// The deck at one step. It holds no cards: each is looked up when asked for.
class Order {
public:
    Card operator[](Position position) const { return m_cycles->advance(position, m_backwards); }
    Position positionOf(Card card) const { return m_cycles->advance(card, m_forwards); }

private:
    friend class Timeline;
    Order(std::shared_ptr<const Cycles> cycles, const Count& rounds);

    std::shared_ptr<const Cycles> m_cycles;
    Cycles::Shift m_forwards;
    Cycles::Shift m_backwards;
};

/// A deck under a routine, at every step. Immutable, and its memory does not grow with the number
/// of steps. Step 0 is the starting order, and each move adds one.
class Timeline {
public:
    /// Linear in the size. Throws InputError if the deck cannot be held.
    Timeline(Deck deck, Routine routine);

    const Deck& deck() const { return m_deck; }
    const Routine& routine() const { return m_routine; }
    Position size() const { return static_cast<Position>(m_deck.size()); }

    /// Of one round.
    const Cycles& cycles() const { return *m_cycles; }

    /// The step at which the deck is first back in order.
    const Count& lastStep() const { return m_lastStep; }

    /// The move that leads from `step` to the next.
    const Move& moveAfter(const Count& step) const;

    /// That move, card by card.
    std::shared_ptr<const Passage> passageAfter(const Count& step) const;

    /// Takes the same time for any step.
    Order orderAt(const Count& step) const;

private:
    Deck m_deck;
    Routine m_routine;
    std::shared_ptr<const Cycles> m_cycles;
    Count m_lastStep;
    std::shared_ptr<const Passage> m_passage;
};

} // namespace faro
