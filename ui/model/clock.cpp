#include "clock.h"

#include <cmath>
#include <utility>

namespace faro::ui {

Seconds steadyTime()
{
    return std::chrono::steady_clock::now().time_since_epoch();
}

Clock::Clock(std::function<Seconds()> time) : m_time(std::move(time))
{
    m_timer.setSingleShot(true);
    m_timer.setTimerType(Qt::PreciseTimer);
    connect(&m_timer, &QTimer::timeout, this, &Clock::tick);
}

void Clock::requestTick(Seconds delay)
{
    // A timer counts whole milliseconds. Aiming at a grid of frames keeps its rounding from adding
    // up.
    const Seconds time = now();
    const Seconds due = (std::floor((time + delay) / m_frame) + 1) * m_frame;
    if (isTicking() && m_due <= due)
        return;
    m_due = due;
    m_timer.start(std::chrono::ceil<std::chrono::milliseconds>(due - time));
}

void Clock::setRefreshRate(double framesASecond)
{
    constexpr double slowest = 24; // A virtual screen may report no rate at all.
    m_frame = Seconds(1 / (framesASecond < slowest ? 60 : framesASecond));
}

void Clock::tick()
{
    m_timer.stop();
    Q_EMIT ticked();
}

} // namespace faro::ui

#include "moc_clock.cpp"
