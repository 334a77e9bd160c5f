#include "presses.h"

#include "step_targets.h"

#include <algorithm>
#include <cmath>

namespace faro::ui {
namespace {

/// Returns where a press takes the cards, or `from` if they are at `end`, where both decks stop.
Playhead targetOf(const Page& page, const Playhead& from, const Run& run, const Count& firstEnd,
                  const Count& end)
{
    const auto stepBy = [&](StepBy size) {
        return StepTargets{*run.timeline(), size, page.scene.view.turtleAndHare}.after(from);
    };
    const Count home = run.plan().routine().isRandom() ? run.endOfPlay(from.step) : end;
    switch (from.step < end ? page.plays : Plays::nothing) {
    case Plays::nothing:
        break;
    case Plays::card:
        return stepBy(StepBy::card);
    case Plays::phase:
        return stepBy(StepBy::phase);
    case Plays::shuffle:
        return stepBy(StepBy::shuffle);
    case Plays::firstHome:
        return {from.step < firstEnd ? std::min(firstEnd, home) : home};
    case Plays::home:
        return {home};
    }
    return from;
}

} // namespace

std::vector<Stop> stopsOf(const Page& page, const Run& run, const std::optional<Run>& pinned)
{
    const bool waits = pinned && !pinned->plan().routine().isRandom();
    const Count otherEnd = waits ? pinned->end() : run.end();
    const Count firstEnd = std::min(run.end(), otherEnd);
    const Count end = std::max(run.end(), otherEnd);
    const bool showsHalves = page.plays == Plays::card || page.plays == Plays::phase;
    std::vector<Stop> stops;
    Playhead at = playheadAt(page.opening, run, page.scene.view);
    while (stops.size() < page.presses) {
        const Playhead next = targetOf(page, at, run, firstEnd, end);
        if (next == at)
            break;
        at = next;
        stops.push_back(
            stopAt({.pictured = at, .keepsPacketColorsBefore = showsHalves}, run, page.scene.view));
    }
    return stops;
}

bool goesOnFrom(const Page& next, const Page& page, const Stop& stop, const Run& run)
{
    constexpr double rounding = 1e-9;
    const Scene& before = page.scene;
    const Scene& after = next.scene;
    return after.plan == before.plan && after.pinned == before.pinned
           && after.view.panes == before.view.panes && after.view.tab == before.view.tab
           && after.view.why == before.view.why && after.view.everyCard == before.view.everyCard
           && std::abs(distance(playheadAt(stop, run, before.view),
                                playheadAt(next.opening, run, after.view)))
                  < rounding;
}

} // namespace faro::ui
