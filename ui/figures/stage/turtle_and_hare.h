#pragma once

#include "stage/stage_layout.h"

#include <QString>

#include <optional>

class QPainter;

// The turtle and the hare find the middle of a deck without counting it. With each hop the turtle
// goes one card and the hare two, so the turtle is halfway when the hare is past the end.
namespace faro::ui {

/// Returns how far the race has come, from 0 to 1, if the two are on the stage. They also wait at
/// the start of a deck that has not been shuffled.
std::optional<double> turtleProgressAt(const Frame& frame, const MoveProgress& progress);

/// Draws the turtle above the cards and the hare beneath them, if they are on the stage.
void paintTurtleAndHare(QPainter& painter, const Frame& frame, const MoveProgress& progress,
                        const StageLayout& layout);

/// Returns a sentence that says where the two are.
QString turtleCaption(const Frame& frame, const MoveProgress& progress);

} // namespace faro::ui
