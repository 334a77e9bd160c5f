#pragma once

#include "stage/stage_layout.h"

class QPainter;

namespace faro::ui {

/// Draws the stage's title, which is the running count, and the caption beneath. `reserved` is the
/// width to leave empty at the right.
void paintHeading(QPainter& painter, const Frame& frame, const StageLayout& layout,
                  double reserved);

} // namespace faro::ui
