#pragma once

#include <QObject>
#include <QThreadPool>

#include <deque>
#include <exception>
#include <functional>
#include <memory>
#include <optional>
#include <stop_token>
#include <utility>

namespace faro::ui {

/// Runs work off the GUI thread, one piece at a time. Nothing that cancelled work sends is
/// delivered.
class Job : public QObject {
    Q_OBJECT

public:
    /// What the running work uses to communicate with its job.
    struct Context {
        std::stop_token stop;
        /// Reports the fraction done, from 0 to 1.
        std::function<void(double)> progress;
        /// Runs the given function on the thread that owns the job.
        std::function<void(std::function<void()>)> deliver;
    };

    using Failed = std::function<void(const std::exception_ptr&)>;

    explicit Job(QObject* parent = nullptr);

    /// Cancels the work, and waits for it to stop.
    ~Job() override;

    /// Cancels any earlier work, and then does as add() does. This suits only a result that can be
    /// made again, and that the new one supersedes.
    template <class Work, class Done>
    void start(Work work, Done done, Failed failed)
    {
        dropWork();
        add(std::move(work), std::move(done), std::move(failed));
    }

    /// Calls `done(work(context))` once earlier work has ended, running `work` on a worker thread
    /// and `done` on the thread that owns the job. Any exception from either is passed to `failed`,
    /// which is required so that no failure can go unreported.
    template <class Work, class Done>
    void add(Work work, Done done, Failed failed)
    {
        using Result = std::invoke_result_t<Work, const Context&>;
        auto result = std::make_shared<std::optional<Result>>();
        launch([work = std::move(work),
                result](const Context& context) { result->emplace(work(context)); },
               [done = std::move(done), result] { done(std::move(**result)); }, std::move(failed));
    }

    void cancel();

    /// Blocks until the work has ended.
    void wait() { m_pool.waitForDone(); }

    bool isRunning() const { return m_running; }

Q_SIGNALS:
    void runningChanged(bool running);
    void progressed(double part);

private:
    void launch(std::function<void(const Context&)> work, std::function<void()> done,
                Failed failed);
    void dropWork();
    void finish(const std::exception_ptr& error);
    Context makeContext();
    void setRunning(bool running);

    /// The `done` and `failed` of each piece of work, in order. They stay on the thread that owns
    /// the job, so that cancelling releases whatever they have captured at once.
    std::deque<std::pair<std::function<void()>, Failed>> m_endings;
    std::stop_source m_stop;
    bool m_running = false;
    QThreadPool m_pool{this};
};

} // namespace faro::ui
