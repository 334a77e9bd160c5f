#pragma once

#include "session.h"

#include <QMainWindow>

class QSplitter;
class QTabWidget;

namespace faro::ui {

class DeckBar;
class FigureView;
class StageView;
class TableDialog;
class TransportBar;

/// Lays out the parts of the window. What they do is in them, and in the menus.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    /// `session` outlives the window.
    explicit MainWindow(Session& session);

    Session& session() { return m_session; }
    DeckBar& deckBar() { return *m_deckBar; }
    TransportBar& transportBar() { return *m_transportBar; }

    /// The picture that has the keyboard's focus, or else the stage.
    FigureView& activeView();

    /// An action to show each tab.
    QList<QAction*> tabActions();

    /// Keeps `action` enabled just while `condition` holds of the session.
    void enableWhen(QAction* action, const std::function<bool()>& condition);

protected:
    void closeEvent(QCloseEvent* event) override;
    bool event(QEvent* event) override;

private:
    void layOut();
    void fillMenus();
    void fillToolsMenu(QMenu& menu);
    void applySettings();
    TableDialog& showTableDialog();

    Session& m_session;
    DeckBar* m_deckBar;
    StageView* m_stage;
    TransportBar* m_transportBar;
    QTabWidget* m_tabs;
    QSplitter* m_splitter;
    TableDialog* m_tableDialog = nullptr;
};

} // namespace faro::ui
