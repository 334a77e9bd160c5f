#include "kept_file.h"

#include "files.h"
#include "state_folder.h"

namespace faro::ui {
namespace {

bool takeLock(QLockFile& lock)
{
    lock.setStaleLockTime(0); // Age says nothing, since a copy may run for weeks.
    // QLockFile never clears an empty lock, or one with another host's name. Removing it is safe:
    // the system refuses while its holder lives.
    if (!lock.tryLock() && lock.removeStaleLockFile())
        lock.tryLock();
    // Where no lock can be made, as on a full disk, the file must still be read.
    return lock.isLocked() || lock.error() != QLockFile::LockFailedError;
}

} // namespace

KeptFile::KeptFile(const QString& name)
    : m_path(stateFolder().filePath(name)), m_lock(m_path + ".lock")
{
}

KeptFile::~KeptFile()
{
    m_job.wait();
}

bool KeptFile::claim()
{
    if (!m_isOwned) {
        m_isOwned = takeLock(m_lock);
        QFile::setPermissions(m_path + ".lock", QFile::ReadOwner | QFile::WriteOwner);
    }
    return m_isOwned;
}

void KeptFile::keep(std::function<QByteArray()> encode)
{
    if (!m_isOwned)
        return;
    m_unwritten = std::move(encode);
    m_job.start(
        [path = m_path, contents = m_unwritten](const Job::Context&) {
            writePrivateFile(path, contents());
            return true;
        },
        [this](bool) { m_unwritten = {}; }, [this](const auto& error) { Q_EMIT failed(error); });
}

void KeptFile::remove()
{
    if (!m_isOwned)
        return;
    m_unwritten = {};
    flush();
    QFile::remove(m_path);
}

std::exception_ptr KeptFile::flush()
{
    m_job.cancel();
    m_job.wait();
    try {
        if (m_unwritten)
            writePrivateFile(m_path, m_unwritten());
        m_unwritten = {};
        return {};
    } catch (const std::exception&) {
        return std::current_exception();
    }
}

QStringList KeptFile::numberedFiles() const
{
    QStringList paths;
    const QString pattern = "[1-9]*-" + QFileInfo(m_path).fileName();
    for (const QFileInfo& file : stateFolder().entryInfoList({pattern}, QDir::Files, QDir::Time)) {
        if (QLockFile lock(file.filePath() + ".lock"); takeLock(lock))
            paths << file.filePath();
    }
    return paths;
}

} // namespace faro::ui

#include "moc_kept_file.cpp"
