#pragma once

#include "playhead.h"

#include <faro/timeline.h>

namespace faro::ui {

/// The most steps that History and the scrubber cover at once.
inline constexpr int longestSpan = 1'000'000;

/// Where the cards are at one instant.
struct Moment {
    Playhead pictured{};
    /// The step whose order is reported to the user. While Next or Previous is being animated, it
    /// is the step at which the animation will end.
    Count reportedStep{};
    StepSpan span{}; ///< The steps that History shows as rows.
    /// Whether the cards keep their packets' colours at the pictured step, and at the step after
    /// it.
    bool keepsPacketColorsBefore = false;
    bool keepsPacketColorsAfter = false;
    bool byCard = false; ///< True if the cards move one at a time.
    double inRings =
        0; ///< How far the cards have flown from their row into their rings, from 0 to 1.
};

} // namespace faro::ui
