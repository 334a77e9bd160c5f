#include "pace.h"

#include <faro/phase.h>

#include <algorithm>
#include <cmath>

namespace faro::ui {

double secondsPerMove(std::span<const Move> moves, Position size, bool findingCut)
{
    double total = 0;
    for (const Move& move : moves)
        total += secondsFor(move, size, findingCut);
    return total / static_cast<double>(moves.size());
}

Pace Pace::gathering(double movesPerSecond, double moves)
{
    constexpr double steadyMoves = 3;
    constexpr double longestSteadySeconds = 12;
    constexpr double gatheringSeconds = 15;
    Pace pace(movesPerSecond);
    pace.m_steadySeconds = std::min(steadyMoves / movesPerSecond, longestSteadySeconds);
    pace.m_growth = 0.2;
    while (pace.movesAfter(pace.m_steadySeconds + gatheringSeconds) < moves)
        pace.m_growth *= 1.02;
    return pace;
}

double Pace::movesAfter(double seconds) const
{
    if (m_growth == 0 || seconds <= m_steadySeconds)
        return m_rate * seconds;
    return m_rate
           * (m_steadySeconds + std::expm1(m_growth * (seconds - m_steadySeconds)) / m_growth);
}

double Pace::movesPerSecondAt(double seconds) const
{
    return m_rate * std::exp(m_growth * std::max(0.0, seconds - m_steadySeconds));
}

} // namespace faro::ui
