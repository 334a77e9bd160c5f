#pragma once

#include "lessons/lesson_player.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace faro::ui {

class SentenceLabel;

/// Shows the words of a lesson's page in large type, with buttons that turn the page and leave. It
/// is hidden while no lesson is open. In Present the words have the whole panel.
class LessonPanel : public QWidget {
    Q_OBJECT

public:
    LessonPanel(Session& session, LessonPlayer& player);

    /// Shows or hides the panel, which must have been added to its window.
    void showPage();

Q_SIGNALS:
    void leaveWanted();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Session& m_session;
    LessonPlayer& m_player;
    SentenceLabel* m_words;
    QWidget* m_controls;
    QLabel* m_progress;
    QLabel* m_ending;
    QPushButton* m_back;
    QPushButton* m_on;
};

} // namespace faro::ui
