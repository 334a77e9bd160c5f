#pragma once

#include <QObject>
#include <QTimer>

#include <chrono>
#include <functional>

namespace faro::ui {

using Seconds = std::chrono::duration<double>;

Seconds steadyTime();

/// The one clock of everything that moves. Whatever is moving asks for a tick, works out its place
/// from the time, and asks again. So no timer runs while nothing moves, and a tick that comes early
/// or late does no harm.
class Clock : public QObject {
    Q_OBJECT

public:
    /// A test gives its own `time`, and calls tick() itself.
    explicit Clock(std::function<Seconds()> time = steadyTime);

    Seconds now() const { return m_time(); }

    /// Asks for a tick at the first frame of the screen that comes after `delay`.
    void requestTick(Seconds delay = {});
    bool isTicking() const { return m_timer.isActive(); }
    std::chrono::milliseconds timeToTick() const { return m_timer.intervalAsDuration(); }

    void setRefreshRate(double framesASecond);

    void tick();

Q_SIGNALS:
    void ticked();

private:
    std::function<Seconds()> m_time;
    Seconds m_frame{1.0 / 60};
    Seconds m_due{};
    QTimer m_timer;
};

} // namespace faro::ui
