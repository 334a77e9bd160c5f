#include "task_queue.h"

#include <QPointer>

namespace faro::ui {

void TaskQueue::add(std::function<void(const Turn&)> task)
{
    m_waiting.push_back(std::move(task));
    runWaiting();
}

void TaskQueue::runWaiting()
{
    while (m_turn.expired() && !m_waiting.empty()) {
        // A turn often ends in a dialog's destructor, which is no place to start the next task.
        const Turn turn(this, [queue = QPointer(this)](const void*) {
            if (queue)
                QMetaObject::invokeMethod(queue, &TaskQueue::runWaiting, Qt::QueuedConnection);
        });
        m_turn = turn;
        const auto task = std::move(m_waiting.front());
        m_waiting.pop_front();
        task(turn);
    }
}

} // namespace faro::ui
