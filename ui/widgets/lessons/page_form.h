#pragma once

#include "session.h"

#include <QWidget>

class QLabel;
class QPlainTextEdit;
class QPushButton;
class QSpinBox;

namespace faro::ui {

class ChoiceBox;
class Notice;

/// The fields of the page that is being edited: its sentence, what a press plays, and which panes
/// it shows. Each change is at once an edit of the lesson.
class PageForm : public QWidget {
    Q_OBJECT

public:
    /// `edits` get small buttons beside the heading.
    PageForm(Session& session, const QList<QAction*>& edits);

    void showPage();
    void focusSentence();
    /// Returns the controls in the order of the Tab key.
    QWidgetList controls() const;

Q_SIGNALS:
    void pageWanted();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void layOut();
    void readSentence();
    void showPlays();
    void showDifference();

    Session& m_session;
    QLabel* m_heading;
    QWidgetList m_edits;
    QPlainTextEdit* m_sentence;
    ChoiceBox* m_plays;
    QSpinBox* m_presses;
    ChoiceBox* m_panes;
    Notice* m_notice;
    QPushButton* m_update;
    QPushButton* m_add;
};

} // namespace faro::ui
