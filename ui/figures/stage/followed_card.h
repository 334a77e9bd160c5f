#pragma once

#include "stage/stage_layout.h"

class QPainter;

// What the stage shows of the followed card. The frame has one.
namespace faro::ui {

/// The steps that its trail passes through, rising, and ending with the progress's.
std::vector<Count> trailSteps(const Frame& frame, const MoveProgress& progress);

/// A line through its last few places, and a ring where it is.
void paintTrail(QPainter& painter, const Frame& frame, const MoveProgress& progress,
                const WholeDeck& deck, const StageLayout& layout);

/// How the move that is being made, or was just made, changes its position: "32 × 2 = 64, − 51 =
/// 13".
QString followedSum(const Frame& frame, const MoveProgress& progress);

/// That sum, large, and in a deck whose size is a power of two, the position's bits as they turn.
/// Returns the width that it took.
double paintFollowedSum(QPainter& painter, const Frame& frame, const MoveProgress& progress,
                        const QRectF& box);

} // namespace faro::ui
