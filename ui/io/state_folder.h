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

/// Why something could not be brought back from an earlier run, and where its file is now.
struct LostWork {
    std::exception_ptr error;
    QString keptAt;
};

/// Gives `use` the UTF-8 of a kept file, and returns whether that went well. It does nothing if
/// there is no file. If `use` or the reading throws, it adds to `problems`, and renames the file so
/// that it is not written over.
bool readKept(const QString& path, const std::function<void(const std::string&)>& use,
              std::vector<LostWork>& problems);

} // namespace faro::ui
