#pragma once

#include "numbering.h"
#include "paint/theme.h"
#include "phases.h"
#include "playhead.h"
#include "settings.h"
#include "timeline_cache.h"

#include <faro/recognition.h>

#include <algorithm>
#include <span>
#include <stop_token>

namespace faro::ui {

/// Where a picture is shown. Only a picture on screen invites clicks or highlights the current row.
enum class Output { print, window, presentation };

/// Everything that a figure needs to draw one moment. It is a plain value, and is cheap to copy
/// because copies share the large members.
struct Frame {
    Deck deck{8};
    Routine routine{};
    Seed seed = 1;
    std::shared_ptr<const Timeline> timeline{}; ///< Null while the timeline is being built.
    /// Caches what is read from the timeline. If it is null, nothing is cached.
    std::shared_ptr<TimelineCache> cache{};
    /// Cancels painting on a worker thread: after a stop request, reading the timeline through this
    /// frame throws Cancelled.
    std::stop_token stop{};
    std::vector<Index> marks{}; ///< The marked cards, in ascending order.
    bool repeatsUntilHome = false;
    std::shared_ptr<const std::vector<NamedDeck>> ownStacks{};
    std::shared_ptr<const StackNumbers> stackNumbers{}; ///< Null unless the cards show theirs.

    Playhead pictured{};
    /// The step whose order is reported to the user. While Next or Previous is being animated, it
    /// is the step at which the animation will end.
    Count reportedStep{};
    StepSpan span{}; ///< The steps that History shows as rows.

    /// Whether the cards keep their packets' colours at the pictured step
    /// (`keepsPacketColorsBefore`) and at the step after it (`keepsPacketColorsAfter`).
    bool keepsPacketColorsBefore = false;
    bool keepsPacketColorsAfter = false;

    /// How far the cards have flown from their row into their cycles, from 0 to 1.
    double inRings = 0;
    /// While two decks are compared, the frame of the one that is pinned above this one. It has a
    /// timeline.
    std::shared_ptr<const Frame> pinned{};

    std::optional<Index> followed{};
    std::optional<std::size_t> litCycle{};
    bool byCard = false; ///< True if the cards move one at a time.
    /// True if each perfect shuffle begins with the turtle and the hare racing to find the cut.
    bool findsCut = false;
    bool hideAnswer = false;
    /// True while Hide Answer is on, even once the deck is home. No answer key is printed then.
    bool withholdsKey = false;
    Output output = Output::window;
    QString edgeWord = defaultEdgeWord; ///< The word on the edge of a large deck. It may be empty.
    Numbering numbering{};
    Theme theme = makeTheme();

    bool onScreen() const { return output != Output::print; }
    /// Returns true if the routine stops at `step`: a round ends there, and the routine has several
    /// moves and does not repeat until the deck is home.
    bool endsAt(const Count& step) const
    {
        return !repeatsUntilHome && routine.length() > 1 && step > 0
               && step % routine.length() == 0;
    }

    /// Returns the step at which the deck stops playing. There must be a timeline.
    Count end() const
    {
        return endsAt(routine.length()) ? Count(routine.length()) : timeline->lastStep();
    }

    /// Moves the frame to another moment. A pinned deck goes with it, and each of the two then
    /// stops at its own end.
    void goTo(const Playhead& moment, const Count& reported);

    /// Returns true if the frame can be painted without holding up the window.
    bool isQuick() const
    {
        return (!timeline || timeline->isQuick()) && (!pinned || pinned->isQuick());
    }

    /// Returns true if the cards are in their rings, or on their way.
    bool showsRings() const { return inRings > 0 && showsCycles(); }

    /// The next three functions read the timeline, which must not be null. For a random routine, a
    /// step outside the timeline is clamped to the nearer end.
    Snapshot orderAt(const Count& step) const;
    AnimatedMove moveAfter(const Count& step) const;
    DeckSize cardsHomeAt(const Count& step) const;

    /// Returns whether the cycles and their count may be shown. They may not while the answer is
    /// hidden, and a random routine has none.
    bool showsCycles() const { return !hideAnswer && !routine.isRandom(); }

    /// Returns the cycle count, or nothing if there is no timeline, the routine is random, or the
    /// answer is hidden.
    std::optional<Count> shownCycleCount() const
    {
        return timeline && showsCycles() ? timeline->cycleCount() : std::nullopt;
    }

    /// Returns the cycles of one round, or null if there is no timeline, the routine is random, or
    /// the deck is too large to hold in memory.
    const Cycles* cycles() const { return timeline ? timeline->cycles() : nullptr; }

    /// Returns the highlighted cycle if there is one, and otherwise the cycle of the followed card.
    std::optional<std::size_t> chosenCycle() const;

    bool isMarked(Index card) const { return std::ranges::binary_search(marks, card); }
    /// Returns the marked cards whose positions should be looked up. On a slow timeline, where
    /// finding a card is expensive, these are only the first few.
    std::span<const Index> soughtMarks() const;
    /// Returns true if the card is drawn faded because it is outside the highlighted cycle.
    bool dims(Index card) const
    {
        return litCycle && cycles()->cycleOf(static_cast<Card>(card)) != litCycle;
    }

    QString cardText(Index card) const { return numbering.cardText(deck, card); }
    QString positionText(Index position) const { return numbering.positionText(position); }

    /// Returns text such as "Card 5, position 2", with the card's stack number if it shows one.
    QString cardAndPosition(Index card, Index position) const;

    /// Returns the check card of the move after `step`, if it has one. This is the playing card
    /// that a magician glimpses to confirm the cut.
    std::optional<Index> checkCardAfter(const Count& step) const;
    /// Returns the same card, unless the routine stops at `step`.
    std::optional<Index> nextCheckCard(const Count& step) const;
};

/// Builds a timeline and returns a frame at its start. It costs as much as Timeline's constructor.
Frame frameOf(const Deck& deck, const Routine& routine, Seed seed = 1);

} // namespace faro::ui
