#pragma once

#include "paint/theme.h"
#include "stage/stage_layout.h"

namespace faro::ui {

/// What the stage draws over the cards: the turtle and the hare as they look for the cut, and the
/// picks and the search of a random move.
void paintMarks(QPainter& painter, const Theme& theme, const StageGrid& grid, const Moment& moment);

/// What it draws under them: the slots that a random move has emptied.
void paintEmptySlots(QPainter& painter, const Theme& theme, const StageGrid& grid,
                     const Moment& moment);

} // namespace faro::ui
