#pragma once

#include "session.h"

class QMenu;
class QWidget;

namespace faro::ui {

/// New, Open, Save and the recent files. Files are read and written on a worker, and nothing here
/// waits in an event loop of its own: each step calls the next.
class FileMenu : public QObject {
    Q_OBJECT

public:
    FileMenu(Session& session, QWidget& window);

    /// Finishes any saving.
    ~FileMenu() override;

    void fill(QMenu& menu);

    /// A .faro file, or a list of cards. Without `preview`, a list that reads well is used at once.
    void open(const QString& path, bool preview = true);

    Job& reading() { return m_reading; }

Q_SIGNALS:
    void noted(const QString& note);

private:
    using Then = std::function<void()>;

    void openPlan(const Plan& plan, const QString& path);
    void save(const Then& then = {});
    void saveAs(const Then& then = {});
    void write(const QString& path, const Then& then);

    /// Calls `then`, once any unsaved work has been saved or given up.
    void afterAsking(const Then& then);

    void remember(const QString& path);
    void fillRecent(QMenu& menu);
    void showTitle();

    Session& m_session;
    QWidget& m_window;
    QString m_opening;
    Job m_reading;
    Job m_writing;
};

} // namespace faro::ui
