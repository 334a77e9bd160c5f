#pragma once

#include "session.h"

#include <QWidget>

class QLabel;
class QPlainTextEdit;
class QScrollArea;

namespace faro::ui {

class Notice;

/// The Cycles tab: the chords, notes on the count and the list of cycles, side by side. Present
/// shows only the chords.
class CyclesTab : public QWidget {
    Q_OBJECT

public:
    /// Takes ownership of `picture`.
    CyclesTab(Session& session, QWidget* picture);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void build();
    void showAll();
    void showChoice();
    void lightChosen();

    Session& m_session;
    QWidget* m_list = nullptr;
    Notice* m_heading = nullptr;
    QPlainTextEdit* m_cycles = nullptr;
    QScrollArea* m_notesArea = nullptr;
    QLabel* m_notes = nullptr;
};

} // namespace faro::ui
