#pragma once

#include "console.h"

#include <QStringList>

namespace faro::app {

struct WindowRequest {
    QString path;          ///< Of the file to open, if any.
    bool hasStyle = false; ///< Whether Qt's -style is to be used in place of Faro's own.
};

/// Empty unless `words`, the arguments after the program's name, ask for the window: they are Qt's
/// own options, and at most one word that may be a file.
std::optional<WindowRequest> windowRequest(const QStringList& words);

/// Runs a command, and turns whatever goes wrong into a line on `console.err` and a status.
ExitStatus runCommand(const QStringList& words, const Console& console);

} // namespace faro::app
