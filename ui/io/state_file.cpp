#include "state_file.h"

#include "files.h"
#include "text_decoding.h"

#include <QStandardPaths>

namespace faro::ui {

QDir stateFolder()
{
    QDir folder(QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/faro");
    folder.mkpath(".");
    return folder;
}

StateFile::StateFile(QString path)
    : m_path(std::move(path)), m_lock(std::make_unique<QLockFile>(m_path + ".lock"))
{
}

bool StateFile::lock()
{
    m_lock->setStaleLockTime(0); // Age says nothing, since a copy may run for weeks.
    // QLockFile never clears an empty lock, or one with another host's name. Removing it is safe:
    // the system refuses while its holder lives.
    if (!m_lock->tryLock() && m_lock->removeStaleLockFile())
        m_lock->tryLock();
    // Where no lock can be made, as on a full disk, the file must still be read.
    return m_lock->isLocked() || m_lock->error() != QLockFile::LockFailedError;
}

StateFile StateFile::claim(const QString& name)
{
    if (std::vector<StateFile> leftovers = claimLeftovers(name); !leftovers.empty())
        return std::move(leftovers.front());
    for (int copy = 1;; ++copy) {
        StateFile file(
            stateFolder().filePath(copy == 1 ? name : QString::number(copy) + '-' + name));
        if (file.lock())
            return file;
    }
}

std::vector<StateFile> StateFile::claimLeftovers(const QString& name)
{
    std::vector<StateFile> files;
    for (const QFileInfo& entry :
         stateFolder().entryInfoList({name, "[1-9]*-" + name}, QDir::Files, QDir::Time)) {
        if (StateFile file(entry.filePath()); file.lock())
            files.push_back(std::move(file));
    }
    return files;
}

std::string readState(const QString& path)
{
    return QFile::exists(path) ? decodeOwnFile(readFile(path)) : std::string();
}

QString setAside(const QString& path)
{
    QString kept = path + ".unread";
    while (QFile::exists(kept))
        kept += '~';
    QFile::rename(path, kept);
    return kept;
}

} // namespace faro::ui
