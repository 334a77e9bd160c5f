#pragma once

#include "paint/cell_canvas.h"
#include "stage/stage_grid.h"

#include <faro/passage.h>
#include <faro/phase.h>

namespace faro::ui {

/// Neighbours in the deck that lie in a line. On a grid of cards, each card is a strip.
struct Strip {
    CellLine line;
    Position first = 0;
    bool after = false; ///< `first` is a position after the move, not before it.
    bool inTopPacket = true;
    double tint = 0;      ///< From 0 to 1: how far it has taken its packet's colour.
    bool partial = false; ///< Some of its cards have left, or are yet to come.
    bool inFlight = false;
};

/// Where every card is at one moment. There are a few strips a line, whatever the size.
struct StageLayout {
    std::vector<Strip> strips; ///< From back to front.
    Position launched = 0;     ///< The cards that have left the partial strips,
    Position landed = 0;       ///< and those that have arrived in them.

    bool shows(const Strip& strip, Position index, const Passage& passage) const
    {
        if (!strip.partial)
            return true;
        const Position position = strip.first + index;
        return strip.after ? passage.turnOf(passage.source(position)) < landed
                           : passage.turnOf(position) >= launched;
    }
};

/// A moment within one move.
struct Moment {
    const Passage& passage;
    std::vector<Phase> phases;
    double fraction = 0;
    bool byCard = false;

    /// How far the first, second or third of the move's own phases has come, from 0 to 1.
    double progress(std::size_t phase) const
    {
        return phases[phases.size() - 3 + phase].progress(fraction);
    }
};

/// Chooses one of the two below.
StageLayout stageLayout(const StageGrid& grid, const Moment& moment);

/// For moves whose packets stay together: weaves, unweaves and cuts.
StageLayout packetLayout(const StageGrid& grid, const Moment& moment);

/// For moves that take one card at a time to a new pile.
StageLayout dealLayout(const StageGrid& grid, const Moment& moment);

/// Where dealLayout has the place at `position` before the move.
QRectF liftedPlace(const StageGrid& grid, const Moment& moment, Position position);

/// The turn of a move with Picking that is being taken, or has just ended.
struct Search {
    Position turn = 0;
    std::vector<Position> tried; ///< So far.
    bool found = false;
};

std::optional<Search> searchAt(const Moment& moment);

/// From 0 to 1, with no jolt at either end.
double eased(double progress);

/// One line of the deck at rest.
Strip wholeLine(Position line, const StageGrid& grid, Position size, bool after);

} // namespace faro::ui
