#pragma once

#include "paint/theme.h"

#include <faro/phase.h>
#include <faro/playhead.h>
#include <faro/timeline.h>

#include <QString>

namespace faro::ui {

/// All that a figure needs to draw one moment. A plain value, cheap to copy.
struct Frame {
    Deck deck{8};
    Routine routine{};
    Seed seed = 1;
    std::shared_ptr<const Timeline> timeline{}; ///< Null while it is built, or past the limit.
    Playhead playhead{};                        ///< Of the picture.
    Count step{};    ///< Whose order is reported: where a running step will end.
    Count counter{}; ///< Runs ahead of the picture when shuffles pass too fast to draw.
    StepSpan span{}; ///< The rows of History.
    std::optional<Card> followed{};
    std::optional<std::size_t> litCycle{};
    bool byCard = false;   ///< One card moves at a time.
    bool findsCut = false; ///< The turtle and the hare run before each perfect shuffle.
    bool onScreen = true;  ///< If not, nothing invites a click, and History has no present row.
    bool hideAnswer = false;
    bool numberFromZero = false; ///< In the Cycles tab.
    Theme theme = makeTheme();

    /// They would only crowd the plain shuffle of plain numbers.
    bool showsCheckCards() const { return !deck.isNumbered() || !routine.modulus(deck.size()); }

    /// Null where there is no timeline, or the routine is random.
    const Cycles* cycles() const { return timeline ? timeline->cycles() : nullptr; }

    /// The lit cycle, or else the followed card's.
    std::optional<std::size_t> chosenCycle() const;

    QString positionText(DeckSize position) const;

    /// Whether the card stands back, so that the lit cycle stands out.
    bool dims(Card card) const { return litCycle && cycles()->cycleOf(card) != litCycle; }
};

} // namespace faro::ui
