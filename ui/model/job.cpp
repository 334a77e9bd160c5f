#include "job.h"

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

void Job::start(const std::function<void(const Link&)>& work)
{
    launch([work](const Link& link) {
        work(link);
        return [] {};
    });
}

void Job::cancel()
{
    m_stop.request_stop();
    m_pool.clear();
    setRunning(false);
}

Job::Link Job::makeLink()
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

void Job::launch(std::function<std::function<void()>(const Link&)> work)
{
    m_stop.request_stop();
    m_pool.clear();
    m_stop = {};
    setRunning(true);
    m_pool.start([this, work = std::move(work), link = makeLink()] {
        std::function<void()> ending;
        try {
            ending = work(link);
        } catch (...) {
            ending = [this, error = std::current_exception()] { Q_EMIT failed(error); };
        }
        link.deliver([this, ending = std::move(ending)] {
            setRunning(false);
            ending();
        });
    });
}

void Job::setRunning(bool running)
{
    if (std::exchange(m_running, running) != running)
        Q_EMIT runningChanged(running);
}

} // namespace faro::ui
