#pragma once

#include "job.h"

#include <QByteArray>
#include <QLockFile>
#include <QStringList>

#include <exception>
#include <functional>

namespace faro::ui {

/// A file in the state folder that is owned by one running copy of Faro. Only the owner writes it.
class KeptFile : public QObject {
    Q_OBJECT

public:
    explicit KeptFile(const QString& name);

    /// Finishes any writing.
    ~KeptFile() override;

    const QString& path() const { return m_path; }

    /// Makes this copy of Faro the owner, unless another running copy already is. Returns whether
    /// this copy is the owner.
    bool claim();
    bool isOwned() const { return m_isOwned; }

    /// Writes what `encode` returns, on a worker thread. A later call replaces one that is still
    /// waiting, so `encode` must return the whole file. Does nothing if this copy of Faro is not
    /// the owner.
    void keep(std::function<QByteArray()> encode);

    /// Removes the file, and drops any contents that are still waiting to be written.
    void remove();

    /// Waits until the latest contents are on disk, retrying a failed write. Returns the failure,
    /// or null on success.
    std::exception_ptr flush();

    /// Returns the paths of the files "2-NAME", "3-NAME" and so on, the latest first. Releases 1.0
    /// and 1.1 gave one such file to each extra copy of Faro that ran at the same time. Files that
    /// a running copy still holds are left out.
    QStringList numberedFiles() const;

Q_SIGNALS:
    void failed(const std::exception_ptr& error);

private:
    QString m_path;
    QLockFile m_lock;
    bool m_isOwned = false;
    /// The encoder for the contents that are still to be written. It is empty once the file is up
    /// to date.
    std::function<QByteArray()> m_unwritten;
    Job m_job;
};

} // namespace faro::ui
