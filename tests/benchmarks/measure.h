#pragma once

#include <QString>

#include <functional>

namespace faro::bench {

using Work = std::function<void()>;

double secondsOf(const Work& work);

struct Race {
    double ours = 0;
    double peer = 0;
};

/// The best of `laps` for each, run by turns so that both meet the same conditions.
Race race(int laps, const Work& ours, const Work& peer);

/// Each prints a row of the table, with "met" or "MISSED".
void reportFaster(const QString& work, Race seconds, double target);
void reportAtMost(const QString& work, Race amounts, double target, const QString& unit = "s");
void reportLimit(const QString& work, double amount, double limit, const QString& unit);

/// Keeps the compiler from dropping work whose result is not used.
inline void keep(const void* result)
{
    asm volatile("" : : "g"(result) : "memory");
}

} // namespace faro::bench
