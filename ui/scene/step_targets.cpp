#include "step_targets.h"

#include <algorithm>
#include <cmath>

namespace faro::ui {
namespace {

/// Far below one card's share of the largest held deck, and far above rounding.
constexpr double nudge = 1e-9;

/// The two stops, as fractions of the move after `step`, between which `fraction` lies.
std::pair<double, double> around(const StepTargets& targets, const Count& step, double fraction)
{
    if (targets.stepBy == StepBy::shuffle)
        return {0, 1};
    const Move& move = targets.timeline.moveAfter(step);
    const std::vector<Phase> phases = phasesOf(move, targets.turtleAndHare);
    const Phase& phase = phases[phaseAt(phases, fraction)];
    const bool byCard = targets.stepBy == StepBy::card && phase.goesByCard()
                        && targets.timeline.size() <= limits::heldDeck;
    const auto countOf = phase.kind == Phase::Kind::turtleAndHare ? hopCount : turnCount;
    const double parts = byCard ? static_cast<double>(countOf(move, targets.timeline.size())) : 1;
    const double part = std::min(std::floor(phase.progress(fraction) * parts), parts - 1);
    return {std::lerp(phase.begin, phase.end, part / parts),
            std::lerp(phase.begin, phase.end, (part + 1) / parts)};
}

} // namespace

Playhead StepTargets::after(const Playhead& from) const
{
    return advanced({from.step}, around(*this, from.step, from.fraction + nudge).second);
}

Playhead StepTargets::before(const Playhead& from) const
{
    const Playhead inside = advanced(from, -nudge);
    return {inside.step, around(*this, inside.step, inside.fraction).first};
}

Playhead advanced(const Playhead& from, double moves)
{
    const double whole = std::floor(from.fraction + moves);
    const double fraction = from.fraction + moves - whole;
    return {from.step + Count(whole), std::min(fraction, std::nextafter(1.0, 0.0))};
}

double distance(const Playhead& from, const Playhead& to)
{
    static const Count farthest(1e300);
    return std::clamp(Count(to.step - from.step), Count(-farthest), farthest).get_d()
           + (to.fraction - from.fraction);
}

} // namespace faro::ui
