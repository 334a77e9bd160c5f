#pragma once

#include "commands.h"

namespace faro::app {

/// Opens the window, and returns the exit status.
int runWindow(int& argc, char** argv, const WindowRequest& request);

} // namespace faro::app
