#pragma once

#include "run.h"
#include "scene.h"

#include <optional>

namespace faro::ui {

/// The two ways to show why a deck comes back.
enum class Why {
    off,
    oneCard,   ///< The cards above one card are counted, and each shuffle doubles their number.
    everyCard, ///< The cards lie in their rings.
};

/// Returns whether the runs can be shown in this way. One card is for a single deck under a perfect
/// shuffle. The rings are for any fixed routine, but they would give a secret away.
bool canShow(Why why, const Run& run, const std::optional<Run>& pinned);

/// Returns the way that the view asks for or, failing that, the other.
Why whyShown(const ViewOptions& view, const Run& run, const std::optional<Run>& pinned);

} // namespace faro::ui
