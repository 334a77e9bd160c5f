#include "state_file.h"

#include "files.h"
#include "text_decoding.h"

#include <QDir>
#include <QStandardPaths>

namespace faro::ui {

StateFile::StateFile(const QString& name)
{
    const QDir folder(QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation)
                      + "/faro");
    folder.mkpath(".");
    for (int copy = 1; !m_lock || m_lock->error() == QLockFile::LockFailedError; ++copy) {
        m_path = folder.filePath(copy == 1 ? name : QString::number(copy) + '-' + name);
        m_lock = std::make_unique<QLockFile>(m_path + ".lock");
        m_lock->setStaleLockTime(
            0); // A lock is stale when its process has gone, however old it is.
        m_lock->tryLock();
    }
}

std::string StateFile::read() const
{
    return QFile::exists(m_path) ? decodeText(readFile(m_path)) : std::string();
}

QString StateFile::setAside() const
{
    QString kept = m_path + ".unread";
    while (QFile::exists(kept))
        kept += '~';
    QFile::rename(m_path, kept);
    return kept;
}

} // namespace faro::ui
