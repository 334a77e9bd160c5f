#pragma once

#include "bingo_file.h"
#include "playback.h"
#include "state_file.h"

#include <optional>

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
    /// Until the next timed call. Empty while the timer is stopped.
    std::optional<double> secondsLeft() const;
    /// The set for this game's number of balls. It has no cards until some are made.
    CardSet cards() const;
    BingoWin win() const { return m_state.win; }

    /// Why the last game could not be brought back, or the last call saved.
    const std::exception_ptr& problem() const { return m_problem; }

    /// A second call within half a second is a double click, and is ignored.
    void call();
    /// It stops the timer too.
    void undoCall();
    void setCards(int balls, const CardSet& cards);
    void setWin(BingoWin win);

    /// With a fresh seed, and the timer stopped.
    void startNew(int balls, BingoDraw draw);

    void setTimed(bool timed);
    void setInterval(int seconds);

    /// Calls a ball if one is due.
    void tick();

Q_SIGNALS:
    void changed();
    /// Only the time that is left has changed.
    void ticked();

private:
    void save();

    Clock m_clock;
    StateFile m_file = StateFile::claim("bingo.json");
    BingoState m_state;
    QTimer m_timer;
    std::chrono::duration<double> m_timerStart{};
    std::optional<std::chrono::duration<double>> m_lastCall;
    std::exception_ptr m_problem;
};

} // namespace faro::ui
