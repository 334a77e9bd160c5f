#pragma once

#include "phases.h"
#include "playhead.h"
#include "scene.h"

#include <faro/timeline.h>

namespace faro::ui {

/// Finds the moments at which Next and Previous stop.
struct StepTargets {
    const Timeline& timeline;
    StepBy stepBy = StepBy::shuffle;
    bool turtleAndHare = false;

    Playhead after(const Playhead& from) const;

    /// Returns where Previous stops. `from` must be after the start of the timeline.
    Playhead before(const Playhead& from) const;
};

/// Returns the moment that is `moves` moves after `from`. `moves` may be negative.
Playhead advanced(const Playhead& from, double moves);

/// Returns the distance in moves, which is negative if `to` comes before `from`.
double distance(const Playhead& from, const Playhead& to);

} // namespace faro::ui
