#pragma once

#include "frame.h"
#include "session.h"
#include "views.h"

#include <vector>

namespace faro::ui {

Appearance appearanceOf(const Session& session);

/// Returns the current state of the session as a frame for a figure to draw.
Frame frameOf(const Session& session);

/// Returns the views that can be printed or exported, with that of the lesson if one is open.
std::vector<ViewSpec> viewsOf(Session& session);

} // namespace faro::ui
