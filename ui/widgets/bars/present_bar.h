#pragma once

#include "common/notices.h"
#include "lessons/lesson_player.h"
#include "session.h"

#include <QWidget>

#include <functional>

class QBoxLayout;
class QMenu;
class QPushButton;

namespace faro::ui {

class DeckBar;

/// The only controls of Present. The bar appears when the
/// mouse moves or Tab is pressed, and goes again unless the pointer or the focus is in it.
class PresentBar : public QWidget {
    Q_OBJECT

public:
    PresentBar(Session& session, DeckBar& deckBar, LessonPlayer& lessons, QMenu& lessonsMenu);

    /// Shows the bar for a moment, and for as long as the pointer or the focus is in it.
    void appear();

Q_SIGNALS:
    /// Emitted when the user has finished with the bar, so that the stage can take the focus.
    void finished();
    void leaveWanted();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QPushButton* addButton(const QString& name, const QIcon& icon = {});
    void say(const QString& text, Notice::Tone tone);
    void followPresenting();
    void showButtons();
    bool holdsFocus() const;
    bool takesKey(const QKeyEvent& key);
    void linger();
    void hideIfIdle();

    Session& m_session;
    DeckBar& m_deckBar;
    LessonPlayer& m_lessons;
    QBoxLayout* m_row;
    QLabel* m_progress;
    QBoxLayout* m_fields; ///< It has the deck bar's fields while Present is on.
    Notice* m_notice;
    QPushButton* m_back = nullptr;
    QPushButton* m_on = nullptr;
    QPushButton* m_play = nullptr;
    QPushButton* m_hideAnswer = nullptr;
    bool m_showsPause = false;
    Seconds m_hidingTime{};
    QPoint m_pointer; ///< Where on the screen the pointer was last seen.
};

} // namespace faro::ui
