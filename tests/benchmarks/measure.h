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

/// Each prints a row of the table.
void reportFaster(const QString& work, Race seconds);
void reportRatio(const QString& work, Race amounts, const QString& unit = "s");
void reportAlone(const QString& work, double amount, const QString& unit = "s");

/// Keeps the compiler from dropping work whose result is not used.
inline void keep(const void* result)
{
    asm volatile("" : : "g"(result) : "memory");
}

} // namespace faro::bench
