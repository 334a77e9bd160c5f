#pragma once

#include <faro/deck.h>
#include <faro/permutation.h>
#include <faro/routine.h>

#include <cstddef>
#include <memory>
#include <optional>
#include <span>
#include <stop_token>
#include <vector>

namespace faro {

/// The steps from `first` to `steps` after it: a stretch of a timeline short enough to list.
struct StepSpan {
    Count first;
    int steps = 0;

    Count last() const { return first + steps; }
    bool operator==(const StepSpan&) const = default;
};

namespace detail {
class Order;
class ReplayedOrders;
struct MadeMove;
} // namespace detail

/// The order of the deck at one step, at any size. All the slow work was done when it was made, and
/// it is cheap to copy.
class Snapshot {
public:
    DeckSize size() const { return m_size; }
    Index cardAt(Index position) const;

    /// Takes constant time under a single perfect shuffle and at the end of a round of a fixed
    /// routine, and otherwise linear time.
    Index positionOf(Index card) const;

    /// How many cards are where they started. Takes linear time, except under a single perfect
    /// shuffle.
    DeckSize cardsHome() const;

    /// All the cards, from the top. Throws InputError past limits::heldDeck.
    std::vector<Card> cards() const;

private:
    friend class Timeline;

    Snapshot(DeckSize size, std::shared_ptr<const detail::Order> order)
        : m_size(size), m_order(std::move(order))
    {
    }

    DeckSize m_size;
    std::shared_ptr<const detail::Order> m_order;
};

/// One move as it was made on one deck: which card went where and, for a random move, what was
/// drawn. Like a Snapshot, it only looks things up, and is cheap to copy.
class Transition {
public:
    /// A perfect shuffle takes constant time at any size, and any other move linear time. Throws as
    /// Move::apply does.
    Transition(const Move& move, DeckSize size, const Picks& picks = {});

    const Move& move() const { return m_move; }
    DeckSize size() const { return m_size; }

    /// Where the card that ends at a position came from, and where the card at a position goes.
    Index source(Index destination) const;
    Index destination(Index source) const;

    /// For a move that is a series of exchanges, those exchanges. It is empty above 1,000 cards. In
    /// coin-sort, the exchange of a place with itself ends each card's rise.
    std::span<const Swap> swaps() const;

    /// For thinaso and redraw, the slots that were tried for the card that ends at `destination`.
    /// The last of them held it. It is empty above 100,000 cards, where the picks are not kept.
    std::vector<Position> slotsTried(Position destination) const;

    /// For redraw, how many picks had found an empty slot by the time that card was taken.
    std::size_t wastedPicks(Position destination) const;

private:
    Index woven(Index position) const;
    Index unwoven(Index position) const;

    Move m_move;
    DeckSize m_size;
    std::optional<PerfectShuffle> m_perfect;
    DeckSize m_cut; ///< The size of the top half, for a perfect shuffle.
    std::shared_ptr<const detail::MadeMove> m_made; ///< Null for a perfect shuffle.
};

/// A deck under a routine, at every step. Step 0 is the starting order, and each move adds one. A
/// single perfect shuffle is followed by arithmetic, at any size; any other routine is replayed. A
/// timeline never changes, any thread may use it, and its memory does not grow with the steps.
class Timeline {
public:
    /// Costs size × moves, or constant time for a deck that is too large to hold. Throws Cancelled,
    /// or InputError if Routine::check does with `mostCardMoves`.
    Timeline(Deck deck, Routine routine, Seed seed = 0,
             std::uint64_t mostCardMoves = limits::cardMoves, const std::stop_token& stop = {});

    /// Takes constant time at any size, because it lists no cycles. Throws InputError unless the
    /// routine is a single perfect shuffle.
    static Timeline withoutCycles(DeckSize size, const Routine& routine);

    const Deck& deck() const { return m_deck; }
    const Routine& routine() const { return m_routine; }
    Seed seed() const { return m_seed; }
    DeckSize size() const { return m_deck.size(); }

    /// The cycles of one round. Null if the routine is random, or the deck is too large to hold.
    const Cycles* cycles() const { return m_cycles.get(); }

    /// The number of rounds that restore the deck. Empty if the routine is random.
    std::optional<Count> cycleCount() const;

    /// The step at which the deck is first back in order. For a random routine, it is the end of
    /// the last round within `mostCardMoves`.
    const Count& lastStep() const { return m_lastStep; }
    bool isRestoredAt(const Count& step) const
    {
        return !m_routine.isRandom() && step == m_lastStep;
    }

    /// The move that leads from `step` to the next.
    const Move& moveAfter(const Count& step) const;

    /// Whether the two functions below take no more than a millisecond or so, at any step.
    bool isQuick() const;

    /// A fixed routine reaches every round in the same time, also before step 0. Inside a round,
    /// and for a random routine, moves are replayed from a checkpoint. Throws Cancelled, or
    /// InputError for a random routine's step before 0 or more than a round past lastStep.
    Snapshot snapshotAt(const Count& step, const std::stop_token& stop = {}) const;

    /// The move after `step`, card by card. Throws InputError as snapshotAt does.
    Transition transitionAfter(const Count& step) const;

private:
    Timeline() = default;

    std::uint64_t replayIndex(const Count& step) const;

    Deck m_deck{limits::smallestDeck};
    Routine m_routine;
    Seed m_seed = 0;
    std::shared_ptr<const Cycles> m_cycles;
    std::shared_ptr<detail::ReplayedOrders> m_replayed; ///< Null for a single perfect shuffle.
    Count m_lastStep;
};

} // namespace faro
