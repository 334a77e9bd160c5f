#pragma once

#include "job.h"

#include <QPointer>
#include <QSemaphore>

#include <memory>
#include <vector>

namespace faro::test {

/// Lets a test decide when workers run, so that it never races one. It knows every Job that is made
/// after it, and so it is declared before the window.
class WorkerGate : public QObject {
public:
    /// The work of a job that has this object name does not begin until `release`, or until the job
    /// is cancelled.
    explicit WorkerGate(QString heldName = {});

    /// Lets the work that is now held begin. Later work is held again.
    void release();

    /// Releases, and waits until no job is running.
    void finishAll();

    /// Cancels the work of every job that has this object name.
    void cancel(const QString& name);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void hold(ui::Job& job);

    QString m_heldName;
    std::vector<QPointer<ui::Job>> m_jobs;
    std::shared_ptr<QSemaphore> m_mayGoOn; ///< Null while nothing is held.
};

} // namespace faro::test
