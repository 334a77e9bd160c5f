#pragma once

#include "bingo_file.h"
#include "kept_file.h"
#include "playback.h"

#include <optional>
#include <vector>

namespace faro::ui {

/// Calls a game of bingo, by hand or on a timer, and saves each call before it is shown.
class BingoCaller : public QObject {
    Q_OBJECT

public:
    /// Brings back the last game from `file`, paused. It adds to `problems` each file that it
    /// cannot read. Both outlive it.
    BingoCaller(KeptFile& file, Clock clock, std::vector<LostWork>& problems);

    const BingoState& state() const { return m_state; }
    bool isUnderWay() const { return !game().calls().empty() && !game().isOver(); }
    const BingoGame& game() const { return m_state.game; }
    int interval() const { return m_state.interval; }
    bool isTimed() const { return m_timer.isActive(); }
    /// Until the next timed call. Empty while the timer is stopped.
    std::optional<double> secondsLeft() const;
    /// The set that is in play with this game's number of balls: the one that was chosen, or else
    /// the latest that any copy of Faro has made.
    std::optional<CardSet> cards() const;
    BingoWin win() const { return m_state.win; }

    /// Why the last change could not be saved.
    const std::exception_ptr& problem() const { return m_problem; }

    /// A second call within half a second is a double click, and is ignored.
    void call();
    /// It stops the timer too.
    void undoCall();
    /// Puts the set in play, for the games with its number of balls.
    void useCards(const CardSet& cards);
    void setWin(BingoWin win);

    /// With a fresh seed, and the timer stopped.
    void startNew(int balls, BingoDraw draw, BingoWin win);
    void resume(const BingoState& state);

    /// Adds the sets of a stored game to those that all copies share. False if that fails.
    bool shareSetsOf(const BingoState& state);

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
    KeptFile& m_file;
    std::vector<LostWork>& m_lostWork;
    BingoState m_state;
    QTimer m_timer;
    std::chrono::duration<double> m_timerStart{};
    std::optional<std::chrono::duration<double>> m_lastCall;
    std::exception_ptr m_problem;
};

} // namespace faro::ui
