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

void print(const QStringList& cells)
{
    std::cout << "| " << cells.join(" | ").toStdString() << " |\n" << std::flush;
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

void reportFaster(const QString& work, Race seconds)
{
    print({work, amountText(seconds.ours, "s"), amountText(seconds.peer, "s"),
           QString("%1× faster").arg(seconds.peer / seconds.ours, 0, 'f', 1)});
}

void reportRatio(const QString& work, Race amounts, const QString& unit)
{
    print({work, amountText(amounts.ours, unit), amountText(amounts.peer, unit),
           QString("%1× as much").arg(amounts.ours / amounts.peer, 0, 'f', 2)});
}

void reportAlone(const QString& work, double amount, const QString& unit)
{
    print({work, amountText(amount, unit), "", ""});
}

} // namespace faro::bench
