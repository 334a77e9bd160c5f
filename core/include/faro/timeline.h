#pragma once

#include <faro/cycles.h>
#include <faro/deck.h>
#include <faro/passage.h>
#include <faro/routine.h>

namespace faro {

/// The deck at one step. Any card of it is one or two look-ups.
class Order {
public:
    Card operator[](Position position) const
    {
        const Position source = m_sources ? (*m_sources)[position] : position;
        return m_cycles ? m_cycles->advance(source, m_backwards) : source;
    }

    /// Immediate at the end of a fixed round, and otherwise linear.
    Position positionOf(Card card) const;

    /// All of them, from the top.
    std::vector<Card> cards() const;

private:
    friend class Timeline;
    Order() = default;

    Position m_size = 0;
    std::shared_ptr<const Cycles> m_cycles; ///< For the whole rounds of a fixed routine.
    Cycles::Shift m_forwards;
    Cycles::Shift m_backwards;
    std::shared_ptr<const std::vector<Position>> m_sources; ///< For the moves after those.
};

/// A deck under a routine, at every step. Step 0 is the starting order, and each move adds one. It
/// never changes, any thread may read it, and its memory does not grow with the number of steps.
class Timeline {
public:
    /// Costs size × moves. Throws InputError if Routine::check does with `mostCardMoves`.
    Timeline(Deck deck, Routine routine, Seed seed = 0,
             std::uint64_t mostCardMoves = limits::cardMoves, const std::stop_token& stop = {});

    const Deck& deck() const { return m_deck; }
    const Routine& routine() const { return m_routine; }
    Seed seed() const { return m_seed; }
    Position size() const { return static_cast<Position>(m_deck.size()); }

    /// Of one round. Null if the routine is random.
    const Cycles* cycles() const { return m_cycles.get(); }

    /// The step at which the deck is first back in order. For a random routine, the end of the last
    /// round within `mostCardMoves`.
    const Count& lastStep() const { return m_lastStep; }

    bool isRestoredAt(const Count& step) const { return m_cycles != nullptr && step == m_lastStep; }

    /// The move that leads from `step` to the next.
    const Move& moveAfter(const Count& step) const;

    /// That move, card by card. Linear, unless it was asked for lately.
    std::shared_ptr<const Passage> passageAfter(const Count& step) const;

    /// The bottom card of the top packet, if that move is a faro or a cut.
    std::optional<Card> checkCardAfter(const Count& step) const;

    /// A fixed routine takes the same time for any round, and runs backwards from step 0. Inside a
    /// round, and for a random routine, moves are replayed from a checkpoint. Throws InputError for
    /// a random routine's step before 0, or a round or more past lastStep.
    Order orderAt(const Count& step) const;

    /// The same order, written out, for reading most of it again and again. Linear, unless it was
    /// asked for lately.
    std::shared_ptr<const std::vector<Card>> cardsAt(const Count& step) const;

private:
    friend class Course;
    struct Memory;

    Order replayTo(const Count& step, const std::stop_token& stop) const;
    std::uint64_t replayIndex(const Count& step) const;

    Deck m_deck;
    Routine m_routine;
    Seed m_seed;
    std::shared_ptr<Memory> m_memory;
    std::shared_ptr<const Cycles> m_cycles;
    Count m_lastStep;
};

} // namespace faro
