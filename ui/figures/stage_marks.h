#pragma once

#include "stage_layout.h"
#include "theme.h"

namespace faro::ui {

/// What the stage draws over the cards: the turtle and the hare, while they look for the cut.
void paintMarks(QPainter& painter, const Theme& theme, const StageGrid& grid, const Moment& moment);

} // namespace faro::ui
