#pragma once

#include "numbering.h"
#include "paint/theme.h"
#include "phases.h"
#include "playhead.h"
#include "readings.h"

#include <faro/recognition.h>

#include <algorithm>
#include <span>
#include <stop_token>

namespace faro::ui {

/// Where a picture goes. Only on screen does it invite a click, or mark a present row.
enum class Output { print, window, presentation };

/// All that a figure needs to draw one moment. A plain value, whose copies share all that is large.
struct Frame {
    Deck deck{8};
    Routine routine{};
    Seed seed = 1;
    std::shared_ptr<const Timeline> timeline{}; ///< Null while it is being built.
    std::shared_ptr<Readings> readings{}; ///< If it is null, nothing that is read is remembered.
    std::stop_token stop{};     ///< For a worker that paints. It makes reading throw Cancelled.
    std::vector<Index> marks{}; ///< The marked cards, rising.
    bool repeatsUntilHome = false;
    std::shared_ptr<const std::vector<NamedDeck>> ownStacks{};

    Playhead pictured{};
    Count reportedStep{}; ///< Whose order is reported: where a running Next or Previous will end.
    StepSpan span{};      ///< The rows of History.

    /// Whether the cards keep their halves' colours at the pictured step, and at the next.
    bool wovenBefore = false;
    bool wovenAfter = false;

    std::optional<Index> followed{};
    std::optional<std::size_t> litCycle{};
    bool byCard = false;   ///< One card moves at a time.
    bool findsCut = false; ///< The turtle and the hare run before each perfect shuffle.
    bool hideAnswer = false;
    Output output = Output::window;
    Numbering numbering{};
    Theme theme = makeTheme();

    bool onScreen() const { return output != Output::print; }
    /// Whether a round ends there, and the routine is not one that goes on.
    bool endsAt(const Count& step) const
    {
        return !repeatsUntilHome && routine.length() > 1 && step > 0
               && step % routine.length() == 0;
    }

    /// These three read the timeline, which must be there. A step beyond a random routine's ends
    /// counts as that end.
    Snapshot orderAt(const Count& step) const;
    AnimatedMove moveAfter(const Count& step) const;
    DeckSize cardsHomeAt(const Count& step) const;

    /// Empty where there is no timeline, the routine is random, or the answer is hidden.
    std::optional<Count> shownCycleCount() const
    {
        return timeline && !hideAnswer ? timeline->cycleCount() : std::nullopt;
    }

    /// Null where there is no timeline, the routine is random, or the deck is too large to hold.
    const Cycles* cycles() const { return timeline ? timeline->cycles() : nullptr; }

    /// The lit cycle, or else the followed card's.
    std::optional<std::size_t> chosenCycle() const;

    bool isMarked(Index card) const { return std::ranges::binary_search(marks, card); }
    /// Those that are looked for in the deck: only a few, where finding a card is slow.
    std::span<const Index> soughtMarks() const;
    /// Whether the card stands back, so that the lit cycle stands out.
    bool dims(Index card) const
    {
        return litCycle && cycles()->cycleOf(static_cast<Card>(card)) != litCycle;
    }

    QString cardText(Index card) const { return numbering.cardText(deck, card); }
    QString positionText(Index position) const { return numbering.positionText(position); }

    /// "Card 5, position 2".
    QString cardAndPosition(Index card, Index position) const;

    /// The playing card that a magician sights before the move after `step`, if there is one.
    std::optional<Index> checkCardAfter(const Count& step) const;
};

/// The start of a timeline. It costs what Timeline's constructor does.
Frame frameOf(const Deck& deck, const Routine& routine, Seed seed = 1);

} // namespace faro::ui
