#pragma once

#include "job.h"

#include <QByteArray>
#include <QLockFile>
#include <QStringList>

#include <exception>
#include <functional>

namespace faro::ui {

/// A file of the state folder that one running copy of Faro owns. Only its owner writes it.
class KeptFile : public QObject {
    Q_OBJECT

public:
    explicit KeptFile(const QString& name);

    /// Finishes any writing.
    ~KeptFile() override;

    const QString& path() const { return m_path; }

    /// Makes this copy the owner, unless another running copy is. Returns whether it is the owner.
    bool claim();
    bool isOwned() const { return m_isOwned; }

    /// Writes what `encode` returns, on a worker. A later call takes the place of one that is
    /// waiting, so `encode` gives the whole file. It does nothing in a copy that is not the owner.
    void keep(std::function<QByteArray()> encode);

    /// Waits until the latest contents are on disk, trying again if need be. Returns any failure.
    std::exception_ptr flush();

    /// The files "2-NAME", "3-NAME" and so on, the latest first. Releases 1.0 and 1.1 gave one to
    /// each further copy that ran at the same time. Those that such a copy still holds are left
    /// out.
    QStringList numberedFiles() const;

Q_SIGNALS:
    void failed(const std::exception_ptr& error);

private:
    QString m_path;
    QLockFile m_lock;
    bool m_isOwned = false;
    std::function<QByteArray()> m_unwritten; ///< Empty once the file is up to date.
    Job m_job;
};

} // namespace faro::ui
