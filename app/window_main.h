#pragma once

#include <QString>

namespace faro::app {

/// Opens the window, on the file at `path` unless that is empty, and returns the exit status.
int runWindow(int& argc, char** argv, const QString& path);

} // namespace faro::app
