#pragma once

#include "frame.h"
#include "session.h"

namespace faro::ui {

/// The session as it is now, for a figure to draw.
Frame frameOf(const Session& session);

} // namespace faro::ui
