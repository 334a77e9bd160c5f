#pragma once

#include "session.h"

class QMenu;

namespace faro::ui {

class DeckBar;

/// New, Open, Save and the recent files. Each command waits its turn in the session's tasks, and
/// keeps it until its last question has been answered, so the document cannot change hands while a
/// save is under way. Files are read and written on a worker, and each step calls the next.
class FileController : public QObject {
    Q_OBJECT

public:
    using Turn = TaskQueue::Turn;
    using Then = std::function<void()>;

    FileController(Session& session, DeckBar& deckBar, QWidget& window);

    /// Finishes any saving.
    ~FileController() override;

    void fill(QMenu& menu);

    /// A .faro file, or a list of cards. Without `preview`, a list that reads well is used at once.
    void open(const QString& path, bool preview = true);

    /// Makes the plan a new, untitled document. It asks first about a routine, but not about a
    /// list, which My list keeps.
    void openExample(const Plan& plan, const Then& then);

    /// Calls `then` once the document is in its file.
    void save(const Turn& turn, const Then& then = {});

    /// Calls `then`, once any unsaved work has been saved or given up.
    void afterAsking(const Turn& turn, const Then& then);

    Job& reading() { return m_reading; }

private:
    /// Reads what is still being typed, and queues the task.
    void request(const std::function<void(const Turn&)>& task);
    void requestSave(void (FileController::*how)(const Turn&, const Then&));

    void read(const Turn& turn, const QString& path, bool preview);
    void saveAs(const Turn& turn, const Then& then);

    /// With a fingerprint in `target`, asks before it replaces a file that has another.
    void write(const Turn& turn, const Origin& target, const Then& then);
    void askToOverwrite(const Turn& turn, const QString& path, const Then& then);

    void remember(const QString& path);
    void fillRecent(QMenu& menu);
    void showTitle();

    Session& m_session;
    DeckBar& m_deckBar;
    QWidget& m_window;
    Job m_reading;
    Job m_writing;
};

} // namespace faro::ui
