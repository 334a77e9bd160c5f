#include "pace.h"

#include "phases.h"

#include <algorithm>
#include <cmath>

namespace faro::ui {

double secondsPerMove(std::span<const Move> moves, DeckSize size, bool turtleAndHare)
{
    double total = 0;
    for (const Move& move : moves)
        total += secondsFor(move, size, turtleAndHare);
    return total / static_cast<double>(moves.size());
}

Pace Pace::homecoming(double movesPerSecond, double moves, double restSeconds)
{
    constexpr double longestSteadySeconds = 17;
    const double longestHalfRaceSeconds = 6.2 - restSeconds * movesOfTheHomecoming / 2;
    Pace pace(movesPerSecond, moves);
    pace.m_tail = std::min<double>(moves, movesOfTheHomecoming);
    pace.m_lead = std::min(moves - pace.m_tail, 2.0);
    pace.m_restSeconds = restSeconds;
    pace.m_rate = std::max(movesPerSecond, (pace.m_lead + pace.m_tail) / longestSteadySeconds);
    const double half = (moves - pace.m_lead - pace.m_tail) / 2;
    for (pace.m_growth = 0.35;; pace.m_growth *= 1.02) {
        pace.m_halfRaceSeconds = std::log1p(pace.m_growth * half / pace.m_rate) / pace.m_growth;
        if (pace.m_halfRaceSeconds <= longestHalfRaceSeconds)
            return pace;
    }
}

double Pace::tailSeconds() const
{
    const double rests = m_lead > 0 ? m_tail : std::max(0.0, std::ceil(m_tail) - 1);
    return m_tail / m_rate + rests * m_restSeconds;
}

double Pace::raced(double seconds) const
{
    return m_growth == 0 ? m_rate * seconds : m_rate * std::expm1(m_growth * seconds) / m_growth;
}

double Pace::movesDone(double seconds) const
{
    const double racing = seconds - m_lead / m_rate;
    if (racing > m_halfRaceSeconds)
        return m_moves - movesLeft(seconds);
    return racing <= 0 ? m_rate * seconds : m_lead + raced(racing);
}

double Pace::movesLeft(double seconds) const
{
    if (seconds - m_lead / m_rate <= m_halfRaceSeconds)
        return m_moves - movesDone(seconds);
    const double left = this->seconds() - seconds;
    if (left > tailSeconds())
        return m_tail + raced(left - tailSeconds());
    const double moveAndRest = 1 / m_rate + m_restSeconds;
    const double whole = std::floor(left / moveAndRest);
    return whole + std::min(1.0, (left - whole * moveAndRest) * m_rate);
}

bool Pace::isRacing(double seconds) const
{
    constexpr double fastestAnimation = 1.2; // Moves a second. Any faster, the colours would flash.
    if (m_growth == 0 || m_rate * std::exp(m_growth * m_halfRaceSeconds) <= fastestAnimation)
        return m_rate > fastestAnimation;
    // Whole moves, so that none is cut off half-way.
    const double calm = std::floor((fastestAnimation - m_rate) / m_growth);
    return movesDone(seconds) >= m_lead + calm && movesLeft(seconds) > m_tail + calm;
}

} // namespace faro::ui
