#pragma once

#include "common/notices.h"
#include "lessons/lesson_player.h"
#include "session.h"

#include <QTimer>
#include <QWidget>

#include <functional>

class QBoxLayout;
class QMenu;
class QPushButton;

namespace faro::ui {

class RoutineField;
class SizeField;

/// The only controls of Present. The bar floats near the foot of its parent. It appears when the
/// mouse moves or Tab is pressed, and goes again unless the pointer or the focus is in it.
class PresentBar : public QWidget {
    Q_OBJECT

public:
    PresentBar(Session& session, LessonPlayer& lessons, QMenu& lessonsMenu, QWidget& parent);

    void focusSize();
    void focusRoutine();

    /// Brings up the bar with a line of text under its controls.
    void say(const QString& text, Notice::Tone tone);

Q_SIGNALS:
    /// Emitted when the user has finished with the bar, so that the stage can take the focus.
    void finished();
    void leaveWanted();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    QPushButton* addButton(const QString& name, const QIcon& icon = {});
    void connectFields();
    void followPresenting();
    void showPlan();
    void showButtons();
    bool holdsFocus() const;
    bool takesKey(const QKeyEvent& key);
    void appear();
    void place();
    void hideIfIdle();

    /// Runs `edit`. If it throws InputError, shows the reason and returns false.
    bool tryEdit(const std::function<void()>& edit);

    Session& m_session;
    LessonPlayer& m_lessons;
    QBoxLayout* m_row;
    QLabel* m_progress;
    SizeField* m_size;
    RoutineField* m_routine;
    Notice* m_notice;
    QPushButton* m_back = nullptr;
    QPushButton* m_on = nullptr;
    QPushButton* m_play = nullptr;
    QPushButton* m_hideAnswer = nullptr;
    bool m_showsPause = false;
    QTimer m_idle;
    QPoint m_pointer; ///< Where on the screen the pointer was last seen.
};

} // namespace faro::ui
