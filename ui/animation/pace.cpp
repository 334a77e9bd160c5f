#include "pace.h"

#include "phases.h"

#include <algorithm>
#include <cmath>

namespace faro::ui {

double secondsPerMove(std::span<const Move> moves, DeckSize size, bool findingCut)
{
    double total = 0;
    for (const Move& move : moves)
        total += secondsFor(move, size, findingCut);
    return total / static_cast<double>(moves.size());
}

Pace Pace::homecoming(double movesPerSecond, double moves)
{
    constexpr double longestSteadySeconds = 16;
    constexpr double longestHalfRaceSeconds = 6.5;
    Pace pace(movesPerSecond, moves);
    pace.m_lead = std::min(moves, 2.0);
    pace.m_tail = std::min(moves - pace.m_lead, 3.0);
    pace.m_rate = std::max(movesPerSecond, (pace.m_lead + pace.m_tail) / longestSteadySeconds);
    const double half = (moves - pace.m_lead - pace.m_tail) / 2;
    for (pace.m_growth = 0.35;; pace.m_growth *= 1.02) {
        pace.m_halfRaceSeconds = std::log1p(pace.m_growth * half / pace.m_rate) / pace.m_growth;
        if (pace.m_halfRaceSeconds <= longestHalfRaceSeconds)
            return pace;
    }
}

/// From either end, as far as the middle of the race.
double Pace::covered(double seconds, double steadyMoves) const
{
    const double racing = seconds - steadyMoves / m_rate;
    return racing <= 0 || m_growth == 0
               ? m_rate * seconds
               : steadyMoves + m_rate * std::expm1(m_growth * racing) / m_growth;
}

double Pace::movesDone(double seconds) const
{
    return seconds <= m_lead / m_rate + m_halfRaceSeconds ? covered(seconds, m_lead)
                                                          : m_moves - movesLeft(seconds);
}

double Pace::movesLeft(double seconds) const
{
    return seconds <= m_lead / m_rate + m_halfRaceSeconds
               ? m_moves - movesDone(seconds)
               : covered(this->seconds() - seconds, m_tail);
}

bool Pace::isRacing(double seconds) const
{
    constexpr double fastestAnimation = 1.5; // Moves a second.
    if (m_growth == 0 || m_rate * std::exp(m_growth * m_halfRaceSeconds) <= fastestAnimation)
        return m_rate > fastestAnimation;
    // Whole moves, so that none is cut off half-way.
    const double calm = std::floor((fastestAnimation - m_rate) / m_growth);
    return movesDone(seconds) >= m_lead + calm && movesLeft(seconds) > m_tail + calm;
}

} // namespace faro::ui
