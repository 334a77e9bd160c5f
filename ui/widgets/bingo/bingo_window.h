#pragma once

#include "bingo_caller.h"

#include <QWidget>

class QLineEdit;
class QPushButton;

namespace faro::ui {

class ChoiceBox;
class FigurePanel;
class Notice;

/// The bingo caller, in a window of its own.
class BingoWindow : public QWidget {
    Q_OBJECT

public:
    BingoWindow(const Clock& clock, QWidget* parent);

protected:
    void closeEvent(QCloseEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    QLayout* makeControls();
    void showGame();
    void showBoard();
    void checkClaim();
    void askNewGame();
    void setFullScreen(bool full);

    BingoCaller* m_caller;
    FigurePanel* m_picture;
    Notice* m_status;
    Notice* m_calls;
    QPushButton* m_call = nullptr;
    QPushButton* m_timer = nullptr;
    QPushButton* m_fullScreen = nullptr;
    ChoiceBox* m_interval;
    QLineEdit* m_claim;
    Notice* m_verdict;
};

} // namespace faro::ui
