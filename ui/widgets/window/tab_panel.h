#pragma once

#include "session.h"
#include "views.h"

#include <QTabWidget>

#include <vector>

namespace faro::ui {

/// The tabs under the stage. A tab is there only while it has something to show for the session's
/// routine, and Ctrl with a digit counts the tabs that are there.
class TabPanel : public QTabWidget {
    Q_OBJECT

public:
    /// The key of the test table's tab, which is absent until it is given a page.
    static constexpr auto tableKey = "table";

    explicit TabPanel(Session& session);

    void setPage(const QString& key, QWidget* page);

    /// Shows the tabs that suit the scene. The scene's own is the current one, if it is there.
    void showScene();
    QString currentKey() const;

    /// Returns a menu entry for each tab, which is hidden while its tab is absent.
    QList<QAction*> tabActions() const;

Q_SIGNALS:
    /// Emitted when a tab's menu entry is chosen.
    void tabWanted(const QString& key);

private:
    struct Tab {
        QString key;
        QString title;
        ViewSpec::Suits suits = ViewSpec::Suits::anyRoutine;
        QWidget* page = nullptr;
        QAction* action = nullptr;
    };

    void offer(const QString& key, const QString& title, ViewSpec::Suits suits, QWidget* page);
    bool isWanted(const Tab& tab) const;

    Session& m_session;
    bool m_isFollowing = false; ///< True while the tabs are being set from the scene.
    std::vector<Tab> m_tabs;
};

} // namespace faro::ui
