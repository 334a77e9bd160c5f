#pragma once

#include "phases.h"
#include "playhead.h"

#include <faro/timeline.h>

namespace faro::ui {

enum class StepBy { shuffle, phase, card };

/// Where Next and Previous come to rest.
struct StepTargets {
    const Timeline& timeline;
    StepBy stepBy = StepBy::shuffle;
    bool findingCut = false;

    Playhead after(const Playhead& from) const;

    /// `from` is past the start.
    Playhead before(const Playhead& from) const;
};

/// `moves`, which may be negative, further on.
Playhead advanced(const Playhead& from, double moves);

/// In moves; negative if `to` comes first.
double distance(const Playhead& from, const Playhead& to);

} // namespace faro::ui
