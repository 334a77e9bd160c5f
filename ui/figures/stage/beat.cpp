#include "stage/beat.h"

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
Beat beatWithin(const Move& move, const std::vector<Phase>& phases, double fraction, bool held)
{
    Beat beat{.phase = phases[phaseAt(phases, fraction)].kind};
    std::array<double, 3> parts{};
    std::ranges::transform(std::span(phases).last(3), parts.begin(),
                           [=](const Phase& phase) { return phase.progress(fraction); });
    beat.racing = phases.size() > parts.size() ? phases.front().progress(fraction) : 0;
    const bool backwards = move.shownAs() == Choreography::unweave;
    if (move.hasPackets()) {
        beat.drained = eased(between(parts[0], 0, backwards ? 0.3 : 0.7))
                       - (held ? 0 : eased(between(parts[2], 0.66, 0.84)));
        parts[2] = held ? parts[2] : between(parts[2], 0, 0.5);
    }
    beat.opening = backwards ? 1 - parts[2] : parts[0];
    beat.carrying = backwards ? 1 - parts[1] : parts[1];
    beat.closing = backwards ? 1 - parts[0] : parts[2];
    return beat;
}

} // namespace

Beat beatAtEndOf(const Move& move, Phase::Kind kind)
{
    const std::vector<Phase> phases = shownPhasesOf(move, true);
    return beatWithin(move, phases, std::ranges::find(phases, kind, &Phase::kind)->end, true);
}

Beat beatOf(const Frame& frame)
{
    const Count& step = frame.pictured.step;
    const Move& move = frame.course->moveAfter(step);
    const std::vector<Phase> phases = shownPhasesOf(move, frame.findsCut);
    double fraction = frame.pictured.fraction;

    // The last move's colours leave in the first part of this one.
    if (frame.wovenBefore && step > 0 && frame.course->moveAfter(step - 1).hasPackets()) {
        const double rise =
            phases.front().goesByCard() && frame.byCard ? 1e-12 : 0.35 * phases.front().end;
        if (fraction < rise) {
            const Move& last = frame.course->moveAfter(step - 1);
            Beat beat = beatAtEndOf(last, shownPhasesOf(last).back().kind);
            beat.step = step - 1;
            beat.drained = 1 - eased(fraction / rise);
            return beat;
        }
        if (fraction < phases.front().end)
            fraction = phases.front().end * between(fraction, rise, phases.front().end);
    }
    Beat beat = fraction == 0
                    ? Beat{}
                    : beatWithin(move, phases, fraction, frame.wovenAfter || frame.byCard);
    beat.step = step;
    return beat;
}

} // namespace faro::ui
