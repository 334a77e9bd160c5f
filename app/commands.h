#pragma once

#include "console.h"

#include <QStringList>

namespace faro::app {

/// Whether `words`, the arguments after the program's name, ask for the window: there are none, or
/// one that may be a file.
bool wantsWindow(const QStringList& words);

/// Runs a command, and turns whatever goes wrong into a line on `console.err` and a status.
ExitStatus runCommand(const QStringList& words, const Console& console);

} // namespace faro::app
