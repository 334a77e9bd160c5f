#pragma once

#include "session.h"

#include <QSplitter>

#include <optional>

namespace faro::ui {

class FigureView;
class KeptWork;
class StageView;
class TableTab;
class TabPanel;

/// The sheet that has the stage above, and the tabs beneath. It decides which of the two are in
/// view, and how they share the height.
class Panes : public QSplitter {
    Q_OBJECT

public:
    Panes(Session& session, KeptWork& keptWork);

    StageView& stage() { return *m_stage; }

    /// Returns the current tab's view if it has one and the keyboard focus is in the tabs, and
    /// otherwise the stage.
    FigureView& activeView();
    /// Returns the key of activeView()'s ViewSpec.
    QString activeViewKey() const;
    /// Returns the test table's view if the keyboard focus is in its tab, and otherwise null.
    QWidget* focusedTable() const;

    /// Gives the keyboard focus to the stage, or to the tab if that is in view alone.
    void focusPicture();

    /// Returns an action for each tab, which shows that tab.
    QList<QAction*> tabActions() const;
    /// Shows the tab of the test table, with room for all the built-in rows.
    TableTab& openTable();

    /// Shows why the deck comes back, or goes back to the plain stage. A random routine has no
    /// such reason, and is shown its fairness instead.
    void setShowsWhy(bool why);

    void moveDivider(int down);

    /// Shows the panes and the tab that the scene asks for. They must have been added to a window.
    void showScene();

Q_SIGNALS:
    void remarked(const QString& remark);
    /// Emitted when the kept rows of My table have been read.
    void keptRowsRead();

protected:
    void resizeEvent(QResizeEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    QWidget* makeUpperPane();
    FigureView* focusedTabView() const;
    void goToTab(const QString& key);
    void addTable();
    double stageShare() const;
    /// Gives the stage the height of its lanes, or the share that the user chose, and the tab the
    /// rest.
    void fitDivider();
    void fitToAudience();
    void showTab(const QString& key, PanesShown panes);

    Session& m_session;
    KeptWork& m_keptWork;
    StageView* m_stage;
    TabPanel* m_tabs;
    TableTab* m_table = nullptr; ///< Null until the test table is first opened.
    bool m_isPresenting = false;
    std::optional<double>
        m_usersShare; ///< The stage's part of the height, once the user has set it.
};

} // namespace faro::ui
