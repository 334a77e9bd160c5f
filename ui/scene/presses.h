#pragma once

#include "run.h"

#include <optional>
#include <vector>

namespace faro::ui {

/// Returns where each press of a page stops. There are fewer stops than presses if the cards have
/// no further to go. The runs are those of the page, and must be ready.
std::vector<Stop> stopsOf(const Page& page, const Run& run, const std::optional<Run>& pinned);

/// Returns whether `next` opens with the picture that `page` has at `stop`. Only then may the page
/// turn by itself, since nothing that has been played goes unseen.
bool goesOnFrom(const Page& next, const Page& page, const Stop& stop, const Run& run);

} // namespace faro::ui
