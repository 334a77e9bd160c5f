#pragma once

#include "bingo_caller.h"
#include "common/stay_awake.h"

#include <QWidget>

#include <optional>

class QPushButton;

namespace faro::ui {

class ChoiceBox;
class ClaimBar;
class Notice;

/// The bingo caller, in a window of its own.
class BingoWindow : public QWidget {
    Q_OBJECT

public:
    /// `caller` must outlive the window.
    BingoWindow(BingoCaller& caller, const Clock& clock, QWidget* parent);

    void askForCards();

protected:
    /// Makes Space call a ball or pause the timer wherever the focus is, except in a field that
    /// needs spaces.
    bool eventFilter(QObject* watched, QEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    QLayout* makeControls();
    void showGame();

    void askNewGame();
    void setFullScreen(bool full);

    BingoCaller* m_caller;
    Notice* m_status;
    Notice* m_calls;
    QPushButton* m_call = nullptr;
    QPushButton* m_undo = nullptr;
    QPushButton* m_timer = nullptr;
    QPushButton* m_fullScreen = nullptr;
    ChoiceBox* m_interval;
    ClaimBar* m_claim;
    const Clock& m_clock;
    std::optional<StayAwake> m_awake;
    std::optional<std::chrono::duration<double>> m_lastSpace;
    std::size_t m_shownCalls = 0;
    /// A message about the cards that were last printed. It is shown until the next ball is called.
    QString m_remark;
};

} // namespace faro::ui
