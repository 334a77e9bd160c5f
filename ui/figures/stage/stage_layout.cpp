#include "stage/stage_layout.h"

namespace faro::ui {

double eased(double progress)
{
    const double t = std::clamp(progress, 0.0, 1.0);
    return t * t * (3 - 2 * t);
}

Strip wholeLine(Position line, const StageGrid& grid, Position size, bool after)
{
    const Position first = line * grid.columns;
    return {{{grid.slot(first), grid.card}, grid.pitch, std::min(grid.columns, size - first)},
            first,
            after};
}

StageLayout stageLayout(const StageGrid& grid, const Moment& moment)
{
    // A riffle of a dense deck has no even runs to move as strips.
    const Move& move = moment.passage.move();
    const bool dealt =
        move.choreography() == Choreography::oneByOne || (grid.dense && move.isRandom());
    StageLayout layout = dealt ? dealLayout(grid, moment) : packetLayout(grid, moment);
    if (!grid.dense) {
        // As in a fan, each card covers its neighbour to the left, and every corner shows.
        std::ranges::stable_sort(layout.strips, {}, [](const Strip& strip) {
            return std::pair(strip.inFlight, strip.line.first.left());
        });
    }
    return layout;
}

} // namespace faro::ui
