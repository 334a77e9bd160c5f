#pragma once

#include <QObject>

#include <deque>
#include <functional>
#include <memory>

namespace faro::ui {

/// Makes the user's saves, opens and table edits happen one at a time, in the order of asking. None
/// is ever dropped for a later one.
class TaskQueue : public QObject {
public:
    /// A task's right to go on. The next task starts when the last copy is gone, so a task that
    /// waits for a job or an answer captures it. It stays on the GUI thread.
    using Turn = std::shared_ptr<const void>;

    /// Runs `task` at once if no other has its turn.
    void add(std::function<void(const Turn&)> task);

    bool isIdle() const { return m_turn.expired() && m_waiting.empty(); }

private:
    void runWaiting();

    std::deque<std::function<void(const Turn&)>> m_waiting;
    std::weak_ptr<const void> m_turn;
};

} // namespace faro::ui
