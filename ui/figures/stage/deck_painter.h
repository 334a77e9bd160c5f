#pragma once

#include "stage/close_up.h"

class QPainter;

namespace faro::ui {

/// The whole deck with its ruler, and its close-up if the layout has one.
void paintDeck(QPainter& painter, const Frame& frame, const MoveProgress& progress,
               const StageLayout& layout);

/// A card in the hand at `point`, over a deck at rest, and a line where it would go.
void paintDraggedCard(QPainter& painter, const Frame& frame, const StageLayout& layout, Index card,
                      QPointF point);

} // namespace faro::ui
