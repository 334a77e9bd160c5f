#pragma once

#include "stage/move_progress.h"

#include <QRectF>

class QPainter;

namespace faro::ui {

/// Returns the step that the running count has reached. A move is counted as soon as its packets
/// have joined.
Count talliedStep(const Frame& frame, const MoveProgress& progress);

/// Draws the running count, a pip for each shuffle (or a bar if there are many), and the number of
/// cards that are home. It draws at the right of `box`, and returns the x coordinate of the left
/// edge of what it drew.
double paintTally(QPainter& painter, const Frame& frame, const MoveProgress& progress,
                  const QRectF& box);

} // namespace faro::ui
