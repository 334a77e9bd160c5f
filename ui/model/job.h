#pragma once

#include <QObject>
#include <QThreadPool>

#include <exception>
#include <functional>
#include <stop_token>

namespace faro::ui {

/// Runs one piece of work at a time off the GUI thread. Starting another cancels the last, and
/// nothing that cancelled work sends is delivered.
class Job : public QObject {
    Q_OBJECT

public:
    /// The work's side of a job.
    struct Link {
        std::stop_token stop;
        std::function<void(double)> progress;               ///< From 0 to 1.
        std::function<void(std::function<void()>)> deliver; ///< Runs it on the job's thread.
    };

    explicit Job(QObject* parent = nullptr);

    /// Cancels, and waits for the work to notice.
    ~Job() override;

    /// Calls `done(work(link))`, with `work` on a worker and `done` on the job's thread.
    template <class Work, class Done>
    void start(Work work, Done done)
    {
        launch([work = std::move(work), done = std::move(done)](const Link& link) {
            auto result = std::make_shared<decltype(work(link))>(work(link));
            return [done, result] { done(std::move(*result)); };
        });
    }

    /// For work that has no result.
    void start(const std::function<void(const Link&)>& work);

    void cancel();

    /// Blocks until the work has ended, for work that must not be lost.
    void wait() { m_pool.waitForDone(); }

    bool isRunning() const { return m_running; }

Q_SIGNALS:
    void runningChanged(bool running);
    void progressed(double part);
    void failed(const std::exception_ptr& error);

private:
    void launch(std::function<std::function<void()>(const Link&)> work);
    Link makeLink();
    void setRunning(bool running);

    std::stop_source m_stop;
    bool m_running = false;
    QThreadPool m_pool;
};

} // namespace faro::ui
