#include "worker_gate.h"

#include "support.h"

#include <QCoreApplication>

#include <algorithm>
#include <utility>

namespace faro::test {

WorkerGate::WorkerGate(QString heldName) : m_heldName(std::move(heldName))
{
    QCoreApplication::instance()->installEventFilter(this);
}

/// A job shows itself as it is made, when it gains its thread pool as a child.
bool WorkerGate::eventFilter(QObject* watched, QEvent* event)
{
    auto* job = event->type() == QEvent::ChildAdded ? qobject_cast<ui::Job*>(watched) : nullptr;
    if (job != nullptr) {
        m_jobs.emplace_back(job);
        connect(job, &ui::Job::runningChanged, this, [this, job](bool running) {
            if (m_heldName.isEmpty() || job->objectName() != m_heldName)
                return;
            if (running)
                hold(*job);
            else
                release();
        });
    }
    return false;
}

/// A job has one thread, so its work waits behind a task that is put there first.
void WorkerGate::hold(ui::Job& job)
{
    release();
    m_mayGoOn = std::make_shared<QSemaphore>();
    const auto started = std::make_shared<QSemaphore>();
    job.findChild<QThreadPool*>()->start([started, mayGoOn = m_mayGoOn] {
        started->release();
        mayGoOn->tryAcquire(1, patience);
    });
    started->acquire();
}

void WorkerGate::release()
{
    if (const auto mayGoOn = std::exchange(m_mayGoOn, nullptr))
        mayGoOn->release();
}

void WorkerGate::finishAll()
{
    // The end of one piece of work may start another, and may make a new job.
    for (bool isBusy = true; isBusy;) {
        release();
        for (const QPointer<ui::Job>& job : m_jobs) {
            if (job)
                job->wait();
        }
        QCoreApplication::processEvents();
        std::erase(m_jobs, nullptr);
        isBusy = std::ranges::any_of(m_jobs, [](const auto& job) { return job->isRunning(); });
    }
}

void WorkerGate::cancel(const QString& name)
{
    for (const QPointer<ui::Job>& job : m_jobs) {
        if (job != nullptr && job->objectName() == name)
            job->cancel();
    }
}

} // namespace faro::test
