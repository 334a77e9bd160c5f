#pragma once

#include "cell_canvas.h"
#include "stage_grid.h"

#include <faro/passage.h>
#include <faro/phase.h>

namespace faro::ui {

/// Neighbours in the deck that lie in a line. On a grid of cards, each card is a strip.
struct Strip {
    CellLine line;
    Position first = 0;
    bool after = false; ///< `first` is a position after the move, not before it.
    bool inTopPacket = true;
    double tint = 0; ///< From 0 to 1: how far it has taken its packet's colour.
};

/// Where every card is at one moment. There are a few strips a line, whatever the size.
struct StageLayout {
    std::vector<Strip> strips; ///< From back to front.
};

/// A moment within one move.
struct Moment {
    const Passage& passage;
    std::span<const Phase> phases;
    double fraction = 0;
    bool byCard = false;

    /// From 0 to 1; a phase that the move lacks counts as done.
    double progress(Phase::Kind kind) const;
};

StageLayout stageLayout(const StageGrid& grid, const Moment& moment);

} // namespace faro::ui
