#pragma once

#include "animated_move.h"
#include "moment.h"
#include "page.h"

#include <faro/recognition.h>
#include <faro/timeline.h>

#include <memory>
#include <optional>
#include <span>
#include <stop_token>
#include <vector>

namespace faro::ui {

using NamedDecks = std::shared_ptr<const std::vector<NamedDeck>>;

/// A plan with what follows from it: its timeline, its cycle count, and where its play ends. Copies
/// share the large parts. Unless a function says otherwise, the run must be ready.
class Run {
public:
    Run() = default;

    /// Makes a run of the plan's timeline, which is null while it is being built.
    Run(Plan plan, std::shared_ptr<const Timeline> timeline);

    /// Builds the timeline, which costs size × moves. Throws as Timeline's constructor does.
    static Run of(const Plan& plan, std::uint64_t mostCardMoves = limits::cardMoves,
                  const std::stop_token& stop = {});

    const Plan& plan() const { return m_plan; }
    const std::shared_ptr<const Timeline>& timeline() const { return m_timeline; }
    bool isReady() const { return m_timeline != nullptr; }

    /// Returns the step at which the deck stops: the end of a routine that plays once, or else
    /// home.
    Count end() const;

    /// Returns the end of the round that has the move after `step`.
    Count endOfRound(const Count& step) const;

    /// Returns where Shuffle stops if it is clicked at `step`. Only a fixed routine that repeats is
    /// played for more than a round.
    Count endOfPlay(const Count& step) const;

    /// Returns whether a routine that plays once is over at `step`. The run need not be ready.
    bool endsAt(const Count& step) const;
    bool isRestoredAt(const Count& step) const { return m_timeline->isRestoredAt(step); }

    /// Returns the moment as it is for this deck, which stops while one beside it plays on.
    Moment stoppedAtItsEnd(Moment moment) const;

    /// While the count is secret, the run acts as if it did not know its count or its cycles. See
    /// secrets.h. The run need not be ready for any of these four.
    bool isSecret() const { return m_isSecret; }
    void setSecret(bool secret) { m_isSecret = secret; }
    /// Returns nothing for a random routine. One perfect shuffle has its count before it is ready.
    std::optional<Count> cycleCount() const { return m_isSecret ? std::nullopt : m_cycleCount; }
    /// Returns null for a random routine, and for a deck that is too large to hold in memory.
    const Cycles* cycles() const;

    /// For a random routine, a step outside the timeline is clamped to the nearer end.
    Snapshot orderAt(const Count& step) const;
    AnimatedMove transitionAfter(const Count& step) const;
    DeckSize cardsHomeAt(const Count& step) const;
    const Move& moveAfter(const Count& step) const { return m_timeline->moveAfter(step); }

    /// Returns the check card of the move after `step`, if it has one. This is the playing card
    /// that a magician glimpses to confirm the cut.
    std::optional<Index> checkCardAfter(const Count& step) const;

    /// Returns the same card, unless the deck stops at `step`.
    std::optional<Index> nextCheckCard(const Count& step) const;

    /// Returns the marked cards whose positions should be looked up. On a slow timeline, where
    /// finding a card is expensive, these are only the first few.
    std::span<const Index> soughtMarks() const;

    /// Gives the run the user's decks, by which its orders are named. If `numbersCards`, the cards
    /// are also numbered by the stack that they end in or start from.
    void useStacks(NamedDecks myDecks, bool numbersCards);
    std::span<const NamedDeck> myDecks() const;
    const StackNumbers* stackNumbers() const { return m_stackNumbers.get(); }

    /// Returns whether the orders can be read without holding up the window.
    bool isQuick() const { return !m_timeline || m_timeline->isQuick(); }

    /// After a stop request, reading an order through this copy throws Cancelled.
    void cancelOn(std::stop_token stop) { m_stop = std::move(stop); }
    const std::stop_token& stopToken() const { return m_stop; }

    /// Makes this run and its later copies keep what they read from a slow timeline, for hit tests
    /// and for the description. What `earlier` kept is reused if it is read again. Only one thread
    /// may then use them at a time.
    void rememberReads(const Run& earlier);
    bool readsQuicklyAt(const Count& step) const;

private:
    struct Reads;

    template <class Kind, class Read>
    auto readOnce(Kind Reads::* kind, Count step, const Read& read) const;

    Plan m_plan;
    std::shared_ptr<const Timeline> m_timeline;
    std::optional<Count> m_cycleCount;
    bool m_isSecret = false;
    NamedDecks m_myDecks;
    std::shared_ptr<const StackNumbers> m_stackNumbers;
    std::stop_token m_stop;
    std::shared_ptr<Reads> m_reads;
    std::shared_ptr<const Reads> m_earlierReads;
};

/// Returns the instant of a stop, which is no later than the end of its move.
Playhead playheadAt(const Stop& stop, const Run& run, const ViewOptions& view);

/// Returns the stop of a moment. It undoes playheadAt.
Stop stopAt(const Moment& moment, const Run& run, const ViewOptions& view);

} // namespace faro::ui
