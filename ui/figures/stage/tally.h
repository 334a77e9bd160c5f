#pragma once

#include "stage/move_progress.h"

#include <QRectF>

class QPainter;

namespace faro::ui {

/// The step that the running count has reached. A move counts once its packets have joined.
Count talliedStep(const Frame& frame, const MoveProgress& progress);

/// The running count, a pip for each shuffle or a bar for many, and how many cards are home. It
/// draws from the right of `box`, and returns where it ends on the left.
double paintTally(QPainter& painter, const Frame& frame, const MoveProgress& progress,
                  const QRectF& box);

} // namespace faro::ui
