#pragma once

#include <QDir>
#include <QLockFile>
#include <QString>

#include <memory>
#include <vector>

namespace faro::ui {

/// Where Faro keeps things between runs.
QDir stateFolder();

/// A file of that folder, which this copy of the program holds alone. Copies that run at once get a
/// file each, so that none writes over another's work.
class StateFile {
public:
    /// The latest file of this kind that no running copy holds, or else a new one. `name` has an
    /// extension.
    static StateFile claim(const QString& name);

    /// Every file of this kind that no running copy holds, the latest first.
    static std::vector<StateFile> claimLeftovers(const QString& name);

    const QString& path() const { return m_path; }

private:
    explicit StateFile(QString path);

    /// False if a running copy holds the file.
    bool lock();

    QString m_path;
    std::unique_ptr<QLockFile> m_lock;
};

/// The text of a file that Faro keeps; empty if there is none. Throws FileError or InputError.
std::string readState(const QString& path);

/// Renames a file that cannot be read, so that it is not written over. Returns its new path.
QString setAside(const QString& path);

} // namespace faro::ui
