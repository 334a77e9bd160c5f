#include "stage_layout.h"

namespace faro::ui {
namespace {

using enum Phase::Kind;

double eased(double progress)
{
    const double t = std::clamp(progress, 0.0, 1.0);
    return t * t * (3 - 2 * t);
}

/// Where a strip begins, and how far apart its cards are.
struct Pose {
    QPointF origin;
    double pitch = 0;
};

Pose between(const Pose& from, const Pose& to, double amount)
{
    return {from.origin + (to.origin - from.origin) * amount,
            std::lerp(from.pitch, to.pitch, amount)};
}

/// Neighbours in one line that go to evenly spaced places in one line.
struct Run {
    Position source = 0;
    Position count = 1;
    Position destination = 0;
    std::int64_t stride = 1;
};

/// Found by halving, so it costs a few look-ups however long the line is.
Run runFrom(Position source, const StageGrid& grid, const Passage& passage)
{
    Run run{source, 1, passage.destination(source)};
    const Position packetEnd = source < passage.cut() ? passage.cut() : passage.size();
    const Position longest = std::min(packetEnd - source, grid.columns - source % grid.columns);
    if (!grid.dense || longest == 1)
        return run;
    run.stride = std::int64_t{passage.destination(source + 1)} - run.destination;
    const auto reaches = [&](Position count) {
        const Position last = passage.destination(source + count - 1);
        return last == run.destination + run.stride * (count - 1)
               && last / grid.columns == run.destination / grid.columns;
    };
    for (Position step = std::bit_floor(longest); step > 0; step /= 2) {
        if (run.count + step <= longest && reaches(run.count + step))
            run.count += step;
    }
    return run;
}

/// Cards part sideways, rise into two lanes, and slide until each waits by its place.
Pose spreadCards(const Run& run, const StageGrid& grid, double side, double cutting,
                 double spreading)
{
    const QPointF parted = grid.slot(run.source) + QPointF(side * grid.gap / 2 * eased(cutting), 0);
    const QPointF lane(0, side * grid.lane() * eased(spreading / 0.5));
    return between({parted + lane, grid.pitch}, {grid.slot(run.destination) + lane, grid.pitch},
                   eased((spreading - 0.3) / 0.7));
}

/// Cells part into two blocks, which come to stand side by side, half a line each.
Pose spreadCells(const Run& run, const StageGrid& grid, double side, double cutting,
                 double spreading)
{
    const QPointF parted = grid.slot(run.source) + QPointF(0, side * grid.gap / 2 * eased(cutting));
    const Position column = run.destination % grid.columns;
    const Position inBlock = column / 2 + (side > 0 ? grid.columns / 2 : 0);
    const QPointF waiting =
        grid.slot(run.destination - column + inBlock) + QPointF(side * grid.gap / 2, 0);
    return between({parted, grid.pitch}, {waiting, grid.pitch}, eased(spreading));
}

/// How far the zip has closed at `destination`, from 0 to 1. A few cards, or lines, move at once.
double zipped(Position destination, const StageGrid& grid, const Moment& moment)
{
    const double turns = grid.dense ? grid.lines : moment.passage.size();
    const Position turn = grid.dense ? destination / grid.columns : destination;
    const double atOnce = moment.byCard ? 1 : std::max(2.0, turns / 7);
    return eased((moment.progress(weave) * (turns + atOnce - 1) - turn) / atOnce);
}

Strip wholeLine(Position line, const StageGrid& grid, Position size, bool after)
{
    const Position first = line * grid.columns;
    return {{{grid.slot(first), grid.card}, grid.pitch, std::min(grid.columns, size - first)},
            first,
            after};
}

std::vector<Strip> weaveStrips(const StageGrid& grid, const Moment& moment)
{
    const Passage& passage = moment.passage;
    const double cutting = moment.progress(cut);
    const double spreading = moment.progress(spread);
    std::vector<Strip> strips;
    for (Position line = 0; grid.dense && line < grid.lines; ++line) {
        if (zipped(line * grid.columns, grid, moment) == 1)
            strips.push_back(wholeLine(line, grid, passage.size(), true));
    }
    for (Position source = 0; source < passage.size();) {
        const Run run = runFrom(source, grid, passage);
        source += run.count;
        const double closed = zipped(run.destination, grid, moment);
        if (grid.dense && closed == 1)
            continue;
        const bool top = passage.inTopPacket(run.source);
        const Pose waiting =
            (grid.dense ? spreadCells : spreadCards)(run, grid, top ? -1 : 1, cutting, spreading);
        const Pose landed{grid.slot(run.destination), grid.pitch * static_cast<double>(run.stride)};
        const Pose pose = between(waiting, landed, closed);
        strips.push_back({{{pose.origin, grid.card}, pose.pitch, run.count},
                          run.source,
                          false,
                          top,
                          eased(cutting) * (grid.dense ? 1 - closed * closed : 1)});
    }
    return strips;
}

} // namespace

double Moment::progress(Phase::Kind kind) const
{
    const auto phase = std::ranges::find(phases, kind, &Phase::kind);
    return phase == phases.end() ? 1 : phase->progress(fraction);
}

StageLayout stageLayout(const StageGrid& grid, const Moment& moment)
{
    StageLayout layout{weaveStrips(grid, moment)};
    if (!grid.dense) {
        // As in a fan, each card covers its neighbour to the left, and every corner shows.
        std::ranges::stable_sort(layout.strips, {},
                                 [](const Strip& strip) { return strip.line.first.left(); });
    }
    return layout;
}

} // namespace faro::ui
