#pragma once

#include <faro/timeline.h>

namespace faro::ui {

/// How long the moves take at 1×, on average.
double secondsPerMove(std::span<const Move> moves, Position size, bool findingCut);

/// How far play has come after some time.
class Pace {
public:
    /// A steady pace.
    explicit Pace(double movesPerSecond = 1) : m_rate(movesPerSecond) {}

    /// Steady for three moves, and then ever faster, so that `moves` take less than 30 seconds.
    static Pace gathering(double movesPerSecond, double moves);

    double movesAfter(double seconds) const;
    double movesPerSecondAt(double seconds) const;

private:
    double m_rate;
    double m_steadySeconds = 0;
    double m_growth = 0; ///< Of the rate's logarithm, each second.
};

} // namespace faro::ui
