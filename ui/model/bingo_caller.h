#pragma once

#include "bingo_file.h"
#include "playback.h"
#include "state_file.h"

namespace faro::ui {

/// Calls a game of bingo, by hand or on a timer, and saves each call before it is shown.
class BingoCaller : public QObject {
    Q_OBJECT

public:
    /// Brings back the last game, paused.
    explicit BingoCaller(Clock clock, QObject* parent = nullptr);

    const BingoGame& game() const { return m_state.game; }
    int interval() const { return m_state.interval; }
    bool isTimed() const { return m_timer.isActive(); }

    /// Why the last game could not be brought back, or the last call saved.
    const std::exception_ptr& problem() const { return m_problem; }

    void call();

    /// With a fresh seed, and the timer stopped.
    void startNew(int balls, BingoDraw draw);

    void setTimed(bool timed);
    void setInterval(int seconds);

    /// Calls a ball if one is due.
    void tick();

Q_SIGNALS:
    void changed();

private:
    void save();

    Clock m_clock;
    StateFile m_file = StateFile::claim("bingo.json");
    BingoState m_state;
    QTimer m_timer;
    std::chrono::duration<double> m_lastCall{};
    std::exception_ptr m_problem;
};

} // namespace faro::ui
