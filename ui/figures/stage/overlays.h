#pragma once

#include "stage/stage_layout.h"

class QPainter;

namespace faro::ui {

/// The turn of a search that is being taken, or has just ended.
struct Search {
    Position turn = 0;
    std::vector<Position> tried; ///< The slots, so far.
    bool found = false;
};

std::optional<Search> searchAt(const Frame& frame, const MoveProgress& progress);

/// What the stage draws over the cards: the turtle and the hare as they look for the cut, and the
/// picks and the search of a random move.
void paintOverlays(QPainter& painter, const Frame& frame, const MoveProgress& progress,
                   const WholeDeck& deck, const StageLayout& layout);

/// What it draws under them: the slots that a random move has emptied.
void paintEmptySlots(QPainter& painter, const Frame& frame, const MoveProgress& progress,
                     const WholeDeck& deck);

} // namespace faro::ui
