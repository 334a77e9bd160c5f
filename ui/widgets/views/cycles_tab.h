#pragma once

#include "session.h"

#include <QScrollArea>

class QGridLayout;
class QLabel;
class QPlainTextEdit;
class QPushButton;

namespace faro::ui {

class Notice;

/// The Why tab. The picture of the reason fills its height, and notes on the count follow it, with
/// a button that scrolls to them. The list of cycles stands beside the picture if there is room,
/// and otherwise beside the notes. Present shows only the picture.
class CyclesTab : public QScrollArea {
    Q_OBJECT

public:
    /// Takes ownership of `picture`.
    CyclesTab(Session& session, QWidget* picture);

protected:
    void showEvent(QShowEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void build();
    void arrange();
    void showAll();
    void showChoice();
    void lightChosen();

    Session& m_session;
    QWidget* m_picture;
    QGridLayout* m_grid;
    QWidget* m_list = nullptr;
    Notice* m_heading = nullptr;
    QPlainTextEdit* m_cycles = nullptr;
    QLabel* m_notes = nullptr;
    QPushButton* m_toNotes = nullptr;
};

} // namespace faro::ui
