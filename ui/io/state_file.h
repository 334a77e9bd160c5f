#pragma once

#include <QLockFile>
#include <QString>

#include <memory>

namespace faro::ui {

/// A file in which Faro keeps something between runs. Two copies of the program that run at once
/// get a file each, so that neither writes over the other's work.
class StateFile {
public:
    /// `name` has an extension.
    explicit StateFile(const QString& name);

    const QString& path() const { return m_path; }

    /// Empty if there is no file. Throws as readFile and decodeText do.
    std::string read() const;

    /// Renames a file that cannot be read, so that it is not written over. Returns its new path.
    QString setAside() const;

private:
    QString m_path;
    std::unique_ptr<QLockFile> m_lock;
};

} // namespace faro::ui
