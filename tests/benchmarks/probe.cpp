#include "probe.h"

#include <QApplication>
#include <QFile>
#include <QTimer>
#include <QWidget>
#include <QWindow>

#include <ctime>
#include <iostream>

namespace faro::bench {
namespace {

void idle(int milliseconds)
{
    QEventLoop loop;
    QTimer::singleShot(milliseconds, &loop, &QEventLoop::quit);
    loop.exec();
}

double peakMebibytes()
{
    QFile status("/proc/self/status");
    if (!status.open(QIODevice::ReadOnly))
        qFatal("Cannot read %s.", qPrintable(status.fileName()));
    return QString(status.readAll()).section("VmHWM:", 1).section("kB", 0, 0).toDouble() / 1024;
}

} // namespace

int probe(QWidget& window, const std::function<void()>& exercise)
{
    window.resize(1200, 880);
    window.show();
    while (!window.windowHandle()->isExposed())
        QApplication::processEvents();
    QApplication::processEvents();
    std::cout << "painted\n" << std::flush;
    if (QApplication::arguments().contains("--quick"))
        return 0;

    if (exercise)
        exercise();
    window.setFocus(); // A text cursor would blink.
    idle(200);
    const std::clock_t before = std::clock();
    idle(1000);
    const double busy = 1000.0 * static_cast<double>(std::clock() - before) / CLOCKS_PER_SEC;
    std::cout << peakMebibytes() << ' ' << busy << '\n';
    return 0;
}

} // namespace faro::bench
