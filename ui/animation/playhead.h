#pragma once

#include <faro/types.h>

namespace faro::ui {

/// A moment on a timeline: `fraction`, from 0 to below 1, of the way from `step` to the next.
struct Playhead {
    Count step;
    double fraction = 0;

    bool operator==(const Playhead&) const = default;
    bool operator<(const Playhead& other) const
    {
        return step != other.step ? step < other.step : fraction < other.fraction;
    }
};

} // namespace faro::ui
