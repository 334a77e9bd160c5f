#pragma once

#include <faro/move.h>

namespace faro::ui {

/// A deck of this size or more has a word on its edge, whenever it is seen from its side.
inline constexpr DeckSize smallestDeckWithAWord = 60;

/// The last moves of a long run, which are played slowly. Under a perfect shuffle they begin with
/// 16, 8, 4 and 2 copies of the starting picture.
inline constexpr int movesOfTheHomecoming = 4;

/// Returns the average time, in seconds, that one of the moves takes at normal speed.
double secondsPerMove(std::span<const Move> moves, DeckSize size, bool turtleAndHare);

/// How a number of moves is spread over time.
class Pace {
public:
    /// Makes a constant pace.
    explicit Pace(double movesPerSecond = 1, double moves = 0)
        : m_rate(movesPerSecond), m_moves(moves), m_lead(moves)
    {
    }

    /// Makes a pace for playing a long run of moves in less than 30 seconds. The first two moves
    /// and the last four are steady, at `movesPerSecond` unless that is too slow to finish in
    /// time. The moves between them are a "race", which speeds up and then slows down again. Each
    /// of the last four is preceded by a rest of `restSeconds`, unless the run begins with it.
    static Pace homecoming(double movesPerSecond, double moves, double restSeconds = 0);

    double seconds() const { return m_lead / m_rate + 2 * m_halfRaceSeconds + tailSeconds(); }
    double moves() const { return m_moves; }

    /// These return how many moves are done, and how many are left, after `seconds`. Each result is
    /// precise when it is small, however many moves there are in all.
    double movesDone(double seconds) const;
    double movesLeft(double seconds) const;

    /// Returns whether the move in progress at `seconds` passes too fast to be animated.
    bool isRacing(double seconds) const;

private:
    /// Returns the moves that the race makes in its first `seconds`, or in its last.
    double raced(double seconds) const;
    double tailSeconds() const;

    double m_rate;
    double m_moves;
    double m_lead;     ///< The number of steady moves before the race.
    double m_tail = 0; ///< The number of steady moves after the race.
    double m_restSeconds = 0;
    /// How much the logarithm of the rate grows each second during the first half of the race.
    double m_growth = 0;
    double m_halfRaceSeconds = 0;
};

} // namespace faro::ui
