#pragma once

#include "stage/whole_deck.h"

class QPainter;

// Functions that show the followed card on the stage. The frame must have a followed card.
namespace faro::ui {

/// Returns the steps that the card's trail passes through, in ascending order and ending with
/// `progress.step`.
std::vector<Count> trailSteps(const Frame& frame, const MoveProgress& progress);

/// Draws a line through the card's last few positions.
void paintTrail(QPainter& painter, const Frame& frame, const MoveProgress& progress,
                const StageLayout& layout);

/// Returns the arithmetic by which the current move, or the move just made, changes the number
/// of cards above it, such as "Cards above card 2:  32 × 2 − 51 = 13".
QString followedSum(const Frame& frame, const MoveProgress& progress);

/// Draws the text of followedSum in large type, and returns the width that it used. For a perfect
/// shuffle of a deck whose size is a power of two, it also draws the bits of the position as they
/// rotate.
double paintFollowedSum(QPainter& painter, const Frame& frame, const MoveProgress& progress,
                        const QRectF& box);

} // namespace faro::ui
