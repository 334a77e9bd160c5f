#pragma once

#include "command_line.h"

namespace faro::app {

/// Opens the window, and returns the exit status.
int runWindow(int& argc, char** argv, const WindowRequest& request);

} // namespace faro::app
