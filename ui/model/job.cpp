#include "job.h"

#include <utility>

namespace faro::ui {

Job::Job(QObject* parent) : QObject(parent)
{
    m_pool.setMaxThreadCount(1);
}

Job::~Job()
{
    m_stop.request_stop();
    m_pool.clear();
    m_pool.waitForDone();
}

void Job::cancel()
{
    dropWork();
    setRunning(false);
}

void Job::dropWork()
{
    m_stop.request_stop();
    m_stop = {};
    m_pool.clear();
    m_endings.clear();
}

Job::Context Job::makeContext()
{
    const auto deliver = [this, stop = m_stop.get_token()](std::function<void()> action) {
        QMetaObject::invokeMethod(
            this,
            [stop, action = std::move(action)] {
                if (!stop.stop_requested())
                    action();
            },
            Qt::QueuedConnection);
    };
    // Whole percents only, so that a million reports do not flood the event queue.
    const auto progress = [this, deliver, reported = std::make_shared<int>(-1)](double part) {
        if (const int percent = qRound(part * 100); std::exchange(*reported, percent) != percent)
            deliver([this, part] { Q_EMIT progressed(part); });
    };
    return {m_stop.get_token(), progress, deliver};
}

void Job::launch(std::function<void(const Context&)> work, std::function<void()> done,
                 Failed failed)
{
    m_endings.emplace_back(std::move(done), std::move(failed));
    setRunning(true);
    m_pool.start([this, work = std::move(work), context = makeContext()] {
        std::exception_ptr error;
        try {
            work(context);
        } catch (...) {
            error = std::current_exception();
        }
        context.deliver([this, error] { finish(error); });
    });
}

void Job::finish(const std::exception_ptr& error)
{
    // Either may start the next piece of work.
    const auto [done, failed] = std::move(m_endings.front());
    m_endings.pop_front();
    setRunning(!m_endings.empty());
    try {
        if (error)
            std::rethrow_exception(error);
        done();
    } catch (...) {
        failed(std::current_exception());
    }
}

void Job::setRunning(bool running)
{
    if (std::exchange(m_running, running) != running)
        Q_EMIT runningChanged(running);
}

} // namespace faro::ui

#include "moc_job.cpp"
