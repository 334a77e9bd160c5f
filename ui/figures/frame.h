#pragma once

#include "theme.h"

#include <faro/phase.h>
#include <faro/timeline.h>

namespace faro::ui {

/// All that a figure needs to draw one moment. A plain value, cheap to copy.
struct Frame {
    Deck deck{8};
    Routine routine{};
    std::shared_ptr<const Timeline> timeline{}; ///< Null while it is built, or past the limit.
    Playhead playhead{};                        ///< Of the picture.
    Count step{};    ///< Whose order is reported: where a running step will end.
    Count counter{}; ///< Runs ahead of the picture when shuffles pass too fast to draw.
    StepSpan span{}; ///< The rows of History.
    std::optional<Card> followed{};
    std::optional<std::size_t> litCycle{};
    bool byCard = false; ///< One card moves at a time.
    bool hideAnswer = false;
    bool numberFromZero = false; ///< In the Cycles tab.
    Theme theme = makeTheme();

    /// Null where there is no timeline.
    const Cycles* cycles() const { return timeline ? &timeline->cycles() : nullptr; }

    /// The lit cycle, or else the followed card's.
    std::optional<std::size_t> chosenCycle() const;

    QString positionText(DeckSize position) const;

    /// Whether the card stands back, so that the lit cycle stands out.
    bool dims(Card card) const { return litCycle && timeline->cycles().cycleOf(card) != litCycle; }
};

} // namespace faro::ui
