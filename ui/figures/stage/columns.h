#pragma once

#include "frame.h"
#include "paint/band.h"
#include "viewport.h"

namespace faro::ui {

/// The three ways to draw a row of cards, from the fewest cards to the most.
enum class DeckLook {
    cards,    ///< Whole cards, side by side.
    ribbon,   ///< Cards that overlap, with one column of each in sight.
    sideView, ///< The deck from its side, with a word on its edge.
};

/// The width of a ribbon's card, in columns. In the spread a card has two, so it lies whole.
inline constexpr double ribbonCardColumns = 1.8;

inline constexpr double sheetSideMargin = 16;

/// Where each position lies across the sheet. The stage and History both take their x from this,
/// and it depends on nothing that they do not share, such as their heights.
struct Columns {
    Band band; ///< Only its x counts. In a zoomed view it reaches beyond the range's area.
    DeckLook look = DeckLook::cards;
    ZoomRange range{};          ///< The names of History's rows are to the left of its area.
    bool hasBriefNames = false; ///< True if a row is called "3rd", to leave the width to the cards.
    bool hasRoomForChecks = false; ///< True if History has a check card at the end of a row.
};

/// Returns the columns of a sheet on which History is, or may be, beneath the stage.
Columns sharedColumns(const Frame& frame, const Viewport& viewport);

/// Returns the columns of the stage, which has the whole width if nothing is beneath it.
Columns stageColumns(const Frame& frame, const Viewport& viewport);

/// Returns whether the frame shows check cards.
bool hasCheckCards(const Frame& frame);

} // namespace faro::ui
