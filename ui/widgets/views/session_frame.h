#pragma once

#include "frame.h"
#include "session.h"

namespace faro::ui {

Appearance appearanceOf(const Session& session);

/// Returns the current state of the session as a frame for a figure to draw.
Frame frameOf(const Session& session);

} // namespace faro::ui
