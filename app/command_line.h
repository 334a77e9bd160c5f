#pragma once

#include "console.h"

#include <QStringList>

namespace faro::app {

struct WindowRequest {
    QString path;          ///< The file to open, if any.
    bool hasStyle = false; ///< Whether Qt's -style is to be used in place of Faro's own.
};

/// Returns a request if `words`, the arguments after the program's name, ask for the window. They
/// do so if they consist of Qt's own options and at most one word that may name a file.
std::optional<WindowRequest> windowRequest(const QStringList& words);

/// Runs a command and returns its exit status. Any failure is reported as a line on `console.err`.
ExitStatus runCommand(const QStringList& words, const Console& console);

} // namespace faro::app
