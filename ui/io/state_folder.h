#pragma once

#include <QDir>
#include <QString>

#include <exception>
#include <functional>
#include <string>
#include <vector>

// The folder in which Faro keeps things between runs.
namespace faro::ui {

QDir stateFolder();

/// Why something could not be restored from an earlier run, and where its file is now.
struct LostWork {
    std::exception_ptr error;
    QString keptAt;
};

/// Calls `use` with the UTF-8 text of a file that is shared with other programs, and returns
/// whether that succeeded. The file is left as it is, since it may be one that is still being
/// copied.
bool readIfWhole(const QString& path, const std::function<void(const std::string&)>& use);

/// Calls `use` with the UTF-8 text of a file that was kept from an earlier run, and returns whether
/// that succeeded. Does nothing if there is no file. If reading the file or `use` throws, the error
/// is added to `problems`, and the file is renamed so that it will not be overwritten.
bool readKept(const QString& path, const std::function<void(const std::string&)>& use,
              std::vector<LostWork>& problems);

} // namespace faro::ui
