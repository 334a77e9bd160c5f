#pragma once

#include <faro/move.h>

namespace faro::ui {

/// How long the moves take at 1×, on average.
double secondsPerMove(std::span<const Move> moves, DeckSize size, bool findingCut);

/// How a number of moves is spread over time.
class Pace {
public:
    /// A steady pace.
    explicit Pace(double movesPerSecond = 1, double moves = 0)
        : m_rate(movesPerSecond), m_moves(moves), m_lead(moves)
    {
    }

    /// Two moves at that pace, a race that gathers speed and loses it again, and the last three at
    /// that pace. It takes less than 30 seconds.
    static Pace homecoming(double movesPerSecond, double moves);

    double seconds() const { return (m_lead + m_tail) / m_rate + 2 * m_halfRaceSeconds; }
    double moves() const { return m_moves; }

    /// Each is precise where it is small, however many moves there are.
    double movesDone(double seconds) const;
    double movesLeft(double seconds) const;

    /// Whether the move of that moment passes too fast to be animated.
    bool isRacing(double seconds) const;

private:
    double covered(double seconds, double steadyMoves) const;

    double m_rate;
    double m_moves;
    double m_lead;       ///< The moves before the race,
    double m_tail = 0;   ///< and after it.
    double m_growth = 0; ///< Of the rate's logarithm, each second of the race's first half.
    double m_halfRaceSeconds = 0;
};

} // namespace faro::ui
