#include "measure.h"

#include <QElapsedTimer>
#include <QStringList>

#include <iostream>

namespace faro::bench {
namespace {

QString amountText(double amount, const QString& unit)
{
    if (unit == "s")
        return amount < 1e-3 ? amountText(amount * 1e6, "µs") : amountText(amount * 1e3, "ms");
    return QString::number(amount, 'f', amount < 100 ? 1 : 0) + ' ' + unit;
}

void print(const QStringList& cells, bool met)
{
    std::cout << "| " << cells.join(" | ").toStdString() << (met ? " | met |\n" : " | MISSED |\n")
              << std::flush;
}

} // namespace

double secondsOf(const Work& work)
{
    QElapsedTimer timer;
    timer.start();
    work();
    return static_cast<double>(timer.nsecsElapsed()) * 1e-9;
}

Race race(int laps, const Work& ours, const Work& peer)
{
    Race best{1e9, 1e9};
    for (int lap = 0; lap < laps; ++lap)
        best = {std::min(best.ours, secondsOf(ours)), std::min(best.peer, secondsOf(peer))};
    return best;
}

void reportFaster(const QString& work, Race seconds, double target)
{
    const double ratio = seconds.peer / seconds.ours;
    print({work, amountText(seconds.ours, "s"), amountText(seconds.peer, "s"),
           QString("%1× faster").arg(ratio, 0, 'f', 1), QString("%1×").arg(target)},
          ratio >= target);
}

void reportAtMost(const QString& work, Race amounts, double target, const QString& unit)
{
    const double ratio = amounts.ours / amounts.peer;
    print({work, amountText(amounts.ours, unit), amountText(amounts.peer, unit),
           QString("%1× as much").arg(ratio, 0, 'f', 2), QString("≤ %1×").arg(target)},
          ratio <= target);
}

void reportLimit(const QString& work, double amount, double limit, const QString& unit)
{
    print({work, amountText(amount, unit), "", "", "≤ " + amountText(limit, unit)},
          amount <= limit);
}

} // namespace faro::bench
