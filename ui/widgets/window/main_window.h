#pragma once

#include "common/stay_awake.h"
#include "lessons/lesson_player.h"
#include "session.h"
#include "window/file_controller.h"
#include "window/panes.h"

#include <QMainWindow>

#include <optional>
#include <vector>

namespace faro::ui {

class DeckBar;
class FigureView;
class KeptWork;
class PagesPanel;
class PresentBar;
class Room;
class StepsPanel;

/// Lays out the parts of the window. The behaviour is in the parts themselves and in the menus.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    /// `session` and `keptWork` must outlive the window.
    MainWindow(Session& session, KeptWork& keptWork);
    ~MainWindow() override;

    Session& session() { return m_session; }
    KeptWork& keptWork() { return m_keptWork; }
    FileController& files() { return m_files; }
    DeckBar& deckBar() { return *m_deckBar; }
    Panes& panes() { return *m_panes; }
    StepsPanel& steps() { return *m_steps; }
    PagesPanel& pages() { return *m_pages; }
    LessonPlayer& lessons() { return m_lessons; }
    FigureView& stage();

    /// Adds a side tool, which must last for as long as the window handles events.
    void addRoom(Room& room);
    const std::vector<Room*>& rooms() const { return m_rooms; }

    /// Fills the screen with the stage, or restores the normal window.
    void setPresenting(bool presenting);

    /// These give the keyboard focus to a field, in whichever bar has it.
    void focusSize();
    void focusRoutine();

    /// Keeps `action` enabled only while `condition`, which tests the session, returns true.
    void enableWhen(QAction* action, const std::function<bool()>& condition);

    /// Adds an item that offers to print the view with this key, or else the one that is in use.
    QAction* addPrintItem(QMenu& menu, const QString& text, const QString& viewKey = {});

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    bool event(QEvent* event) override;

private:
    void layOut();
    void addPresentBar();
    QString viewKeyToOffer() const;
    void copyPicture();
    void fillMenus();
    void applySettings();
    void keepSettings(const Settings& settings);

    Session& m_session;
    KeptWork& m_keptWork;
    DeckBar* m_deckBar;
    FileController m_files;
    LessonPlayer m_lessons;
    Panes* m_panes;
    StepsPanel* m_steps;
    PagesPanel* m_pages;
    QWidget* m_transportBar = nullptr;
    QMenu* m_lessonsMenu = nullptr;
    QMenu* m_toolsMenu = nullptr;
    std::vector<Room*> m_rooms;
    PresentBar* m_presentBar = nullptr; ///< Null until Present is first used.
    Settings m_storedSettings; ///< The user's settings, as this copy of Faro last stored them.
    Settings m_appliedSettings;
    QByteArray m_geometryBeforePresenting; ///< The geometry to restore when presenting ends.
    std::optional<StayAwake> m_awake;
    bool m_mayClose = false;
};

} // namespace faro::ui
