#pragma once

#include "bingo_file.h"
#include "clock.h"
#include "kept_file.h"

#include <optional>
#include <vector>

namespace faro::ui {

/// Calls a game of bingo, by hand or on a timer, and saves each call before it is shown.
class BingoCaller : public QObject {
    Q_OBJECT

public:
    /// Restores the last game from `file`, paused. Each file that cannot be read is added to
    /// `problems`. Both `file` and `problems` must outlive this object.
    BingoCaller(KeptFile& file, Clock& clock, std::vector<LostWork>& problems);

    const BingoState& state() const { return m_state; }
    bool isUnderWay() const { return !game().calls().empty() && !game().isOver(); }
    const BingoGame& game() const { return m_state.game; }
    int interval() const { return m_state.interval; }
    bool isTimed() const { return m_isTimed; }
    /// Returns the seconds until the next timed call, or nothing while the timer is stopped.
    std::optional<double> secondsLeft() const;
    /// Returns the set of cards that is in play for this game's number of balls. That is the set
    /// that was chosen, or else the latest that any copy of Faro has made.
    std::optional<CardSet> cards() const;
    BingoWin win() const { return m_state.win; }

    /// Returns why the last change could not be saved, or null if it was saved.
    const std::exception_ptr& problem() const { return m_problem; }

    /// Calls the next ball. A second call within half a second is taken for a double click, and is
    /// ignored.
    void call();
    /// Takes back the last call, and stops the timer.
    void undoCall();
    /// Puts the set in play for all games with its number of balls.
    void useCards(const CardSet& cards);
    void setWin(BingoWin win);

    /// Starts a new game with a fresh seed, and stops the timer.
    void startNew(int balls, BingoDraw draw, BingoWin win);
    void resume(const BingoState& state);

    /// Adds the card sets of a stored game to the record that all copies of Faro share. Returns
    /// false if that fails.
    static bool shareSetsOf(const BingoState& state);

    void setTimed(bool timed);
    void setInterval(int seconds);

Q_SIGNALS:
    void changed();
    /// Emitted when only the time until the next call has changed.
    void ticked();

private:
    /// Calls a ball if one is due.
    void tick();
    void save();

    Clock& m_clock;
    KeptFile& m_file;
    BingoState m_state;
    bool m_isTimed = false;
    Seconds m_nextTick{};
    Seconds m_timerStart{};
    std::optional<Seconds> m_lastCall;
    std::exception_ptr m_problem;
};

} // namespace faro::ui
