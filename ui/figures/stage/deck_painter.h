#pragma once

#include "stage/close_up.h"

class QPainter;

namespace faro::ui {

/// Draws the whole deck with its ruler, and the close-up if the layout has one.
void paintDeck(QPainter& painter, const Frame& frame, const MoveProgress& progress,
               const StageLayout& layout);

/// Draws a card that is being dragged at `point` over a deck at rest, and a line where it would be
/// dropped.
void paintDraggedCard(QPainter& painter, const Frame& frame, const StageLayout& layout, Index card,
                      QPointF point);

} // namespace faro::ui
