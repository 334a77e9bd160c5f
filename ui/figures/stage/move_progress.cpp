#include "stage/move_progress.h"

#include <array>

namespace faro::ui {
namespace {

/// Where `value` lies between two others, from 0 to 1.
double between(double value, double begin, double end)
{
    return std::clamp((value - begin) / (end - begin), 0.0, 1.0);
}

/// Unless the joined packets are `held`, they join early in the last phase, are shown for a moment,
/// and take back their own colours.
MoveProgress progressWithin(const Move& move, const std::vector<Phase>& phases, double fraction,
                            bool held)
{
    MoveProgress progress{.phase = phases[phaseAt(phases, fraction)].kind};
    std::array<double, 3> parts{};
    std::ranges::transform(std::span(phases).last(3), parts.begin(),
                           [=](const Phase& phase) { return phase.progress(fraction); });
    progress.hopping = phases.size() > parts.size() ? phases.front().progress(fraction) : 0;
    const bool backwards = styleOf(move).isUnweave();
    if (styleOf(move).showsCut()) {
        progress.packetTint = eased(between(parts[0], 0, backwards ? 0.3 : 0.7))
                              - (held ? 0 : eased(between(parts[2], 0.72, 0.9)));
        parts[2] = held ? parts[2] : between(parts[2], 0, 0.62);
    }
    progress.opening = backwards ? 1 - parts[2] : parts[0];
    progress.carrying = backwards ? 1 - parts[1] : parts[1];
    progress.closing = backwards ? 1 - parts[0] : parts[2];
    return progress;
}

} // namespace

MoveProgress progressAtEndOf(const Move& move, Phase::Kind kind)
{
    const std::vector<Phase> phases = phasesOf(move, true);
    return progressWithin(move, phases, std::ranges::find(phases, kind, &Phase::kind)->end, true);
}

Count settledStep(const Frame& frame, const MoveProgress& progress)
{
    const bool backwards = styleOf(frame.run.moveAfter(progress.step)).isUnweave();
    const bool joined =
        progress.phase && (backwards ? progress.opening == 0 : progress.closing == 1);
    return progress.step + (joined ? 1 : 0);
}

MoveProgress progressOf(const Frame& frame)
{
    const Count& step = frame.moment().pictured.step;
    const Move& move = frame.run.moveAfter(step);
    const std::vector<Phase> phases = phasesOf(move, frame.view.turtleAndHare);
    double fraction = frame.moment().pictured.fraction;

    // The last move's colours leave in the first part of this one.
    if (frame.moment().keepsPacketColorsBefore && step > 0
        && styleOf(frame.run.moveAfter(step - 1)).showsCut()) {
        const double rise = phases.front().goesByCard() && frame.sharedMoment.byCard
                                ? 1e-12
                                : 0.35 * phases.front().end;
        if (fraction < rise) {
            const Move& last = frame.run.moveAfter(step - 1);
            MoveProgress progress = progressAtEndOf(last, phasesOf(last).back().kind);
            progress.step = step - 1;
            progress.packetTint = 1 - eased(fraction / rise);
            return progress;
        }
        if (fraction < phases.front().end)
            fraction = phases.front().end * between(fraction, rise, phases.front().end);
    }
    MoveProgress progress = fraction == 0 ? MoveProgress{}
                                          : progressWithin(move, phases, fraction,
                                                           frame.moment().keepsPacketColorsAfter
                                                               || frame.sharedMoment.byCard);
    progress.step = step;
    return progress;
}

} // namespace faro::ui
