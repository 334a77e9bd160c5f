#pragma once

#include <faro/timeline.h>

#include <variant>

namespace faro {

namespace detail {
class Multiplication;
}

/// The deck at one step, at any size. All the work has been done: it only reads, and is cheap to
/// copy.
class Snapshot {
public:
    DeckSize size() const { return m_size; }
    Index cardAt(Index position) const;

    /// Immediate under a single perfect shuffle and at the end of a fixed round; otherwise linear.
    Index positionOf(Index card) const;

    /// The cards that are where they started. Linear, but for a single perfect shuffle.
    DeckSize cardsHome() const;

    /// All of them, from the top. Throws InputError past limits::heldDeck.
    std::vector<Card> cards() const;

private:
    friend class Course;
    using Rule = std::variant<Order, std::shared_ptr<const detail::Multiplication>>;

    Snapshot(DeckSize size, Rule rule) : m_size(size), m_rule(std::move(rule)) {}

    DeckSize m_size;
    Rule m_rule;
};

/// One move, card by card, at any size. Like a Snapshot, it only reads. Its names mean what
/// Passage's do.
class Transition {
public:
    explicit Transition(std::shared_ptr<const Passage> passage);

    const Move& move() const { return m_move; }
    DeckSize size() const { return m_size; }
    DeckSize cut() const { return m_cut; }
    Index source(Index destination) const;
    Index destination(Index source) const;
    bool inTopPacket(Index source) const;
    Index turnOf(Index source) const; ///< As Passage::shownTurnOf.
    DeckSize turnCount() const { return m_passage ? m_move.turnCount(m_passage->size()) : m_size; }
    DeckSize reach() const { return m_passage ? m_passage->reach() : m_size; }
    bool partsAtCut() const { return !m_passage || m_passage->partsAtCut(); }

    /// Null for a single perfect shuffle, which is worked out by arithmetic.
    const Passage* passage() const { return m_passage.get(); }

private:
    friend class Course;

    Transition(const Move& perfectShuffle, DeckSize size);

    Index woven(Index position) const;
    Index unwoven(Index position) const;

    Move m_move;
    DeckSize m_size;
    DeckSize m_cut;
    Index m_topParity = 0; ///< Of the places that a perfect shuffle gives to the top half.
    bool m_undone = false;
    std::shared_ptr<const Passage> m_passage;
};

/// A Timeline that also serves decks too large to hold, where the routine is a single perfect
/// shuffle. Its work is done when a Snapshot or a Transition is asked for, and can be cancelled.
/// Any thread may use it.
class Course {
public:
    /// Costs, and throws, as Timeline does where the deck is held; otherwise it is immediate.
    Course(Deck deck, Routine routine, Seed seed = 0,
           std::uint64_t mostCardMoves = limits::cardMoves, const std::stop_token& stop = {});

    /// Immediate at any size, but with no cycles. Throws InputError unless the routine is a single
    /// perfect shuffle.
    static Course byArithmetic(DeckSize size, const Routine& routine);

    const Deck& deck() const { return m_deck; }
    const Routine& routine() const { return m_routine; }
    Seed seed() const { return m_seed; }
    DeckSize size() const { return m_deck.size(); }

    /// Null if the routine is random, or the deck is too large to hold.
    const Cycles* cycles() const { return m_timeline ? m_timeline->cycles() : nullptr; }

    /// The rounds that restore the deck. Empty if the routine is random.
    std::optional<Count> cycleCount() const;

    /// As Timeline::lastStep.
    const Count& lastStep() const { return m_lastStep; }
    bool isRestoredAt(const Count& step) const
    {
        return !m_routine.isRandom() && step == m_lastStep;
    }

    /// The move that leads from `step` to the next.
    const Move& moveAfter(const Count& step) const;

    /// Whether the two below take no more than a millisecond or so, at any step.
    bool isQuick() const;

    /// Throws as Timeline::orderAt does, or Cancelled.
    Snapshot snapshotAt(const Count& step, const std::stop_token& stop = {}) const;
    Transition transitionAfter(const Count& step) const;

private:
    Course() = default;

    Deck m_deck{limits::smallestDeck};
    Routine m_routine;
    Seed m_seed = 0;
    std::optional<Timeline> m_timeline;
    Count m_lastStep;
};

} // namespace faro
