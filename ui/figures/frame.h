#pragma once

#include "numbering.h"
#include "paint/theme.h"
#include "readings.h"

#include <faro/phase.h>
#include <faro/playhead.h>
#include <faro/recognition.h>

#include <algorithm>
#include <span>

namespace faro::ui {

/// Whom a picture is for. Only on screen does it invite a click, or mark a present row.
enum class Audience { paper, desk, room };

/// All that a figure needs to draw one moment. A plain value, whose copies share all that is large.
struct Frame {
    Deck deck{8};
    Routine routine{};
    Seed seed = 1;
    std::shared_ptr<const Course> course{}; ///< Null while it is being built.
    Readings readings{};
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
    Audience audience = Audience::desk;
    Numbering numbering{};
    Theme theme = makeTheme();

    bool onScreen() const { return audience != Audience::paper; }
    /// Whether a round ends there, and the routine is not one that goes on.
    bool endsAt(const Count& step) const
    {
        return !repeatsUntilHome && routine.length() > 1 && step > 0
               && step % routine.length() == 0;
    }

    /// Null where there is no course, the routine is random, or the deck is too large to hold.
    const Cycles* cycles() const { return course ? course->cycles() : nullptr; }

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

/// The start of a course, with readings on demand. It costs what Course's constructor does.
Frame frameOf(const Deck& deck, const Routine& routine, Seed seed = 1);

} // namespace faro::ui
