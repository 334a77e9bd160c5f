#include "playback.h"

#include <algorithm>

namespace faro::ui {
namespace {

using namespace std::chrono_literals;

constexpr auto frameTime = 16ms;
constexpr auto counterTime = 50ms;
constexpr auto leastFlashTime = 340ms;
constexpr double fastestAnimation = 3; // Moves a second.
constexpr double shortestGlide = 0.3;  // Seconds at 1×.
constexpr double shortestSearch = 1.2;
constexpr int longestSpan = 1'000'000;

} // namespace

std::chrono::duration<double> steadyClock()
{
    return std::chrono::steady_clock::now().time_since_epoch();
}

Playback::Playback(Clock clock) : m_clock(std::move(clock))
{
    m_timer.setTimerType(Qt::PreciseTimer);
    connect(&m_timer, &QTimer::timeout, this, &Playback::tick);
}

void Playback::load(std::shared_ptr<const Timeline> timeline, const Count& step)
{
    // Shuffle may have been clicked while the timeline was being built.
    const bool awaited = m_playing && !m_timeline && timeline;
    m_timeline = std::move(timeline);
    m_furthest = 0;
    m_span = {};
    goTo(step);
    if (awaited)
        togglePlay();
}

void Playback::togglePlay()
{
    if (m_playing) {
        rest(m_picture.fraction == 0 ? Playhead{m_at.step} : m_at);
        return;
    }
    m_playing = true;
    if (!m_timeline) {
        publish();
        return;
    }
    if (m_at.step == m_timeline->lastStep())
        m_at = {};
    const bool oneRound =
        m_timeline->routine().moves().size() > 1 || m_timeline->routine().isRandom();
    m_target = {oneRound ? endOfRound(m_at.step) : m_timeline->lastStep()};
    startMotion();
}

/// A second step the same way ends the first at once; a step the other way turns it round.
Playhead Playback::steppingFrom(bool forwards)
{
    if (m_playing)
        return m_at;
    if ((m_at < m_target) == forwards)
        m_at = m_target;
    return m_target;
}

void Playback::next()
{
    if (!m_timeline)
        return;
    const Playhead from = steppingFrom(true);
    glideTo(from.step == m_timeline->lastStep() ? from : stepTargets().after(from));
}

void Playback::previous()
{
    if (!m_timeline)
        return;
    const Playhead from = steppingFrom(false);
    glideTo(from == Playhead{} ? from : stepTargets().before(from));
}

void Playback::last()
{
    if (m_timeline)
        goTo(reach());
}

void Playback::goTo(const Count& step)
{
    rest({m_timeline ? std::clamp(step, Count(0), reach()) : Count(0)});
}

void Playback::goToRound(const Count& round)
{
    if (!m_timeline)
        return;
    const Count step = round * m_timeline->routine().moves().size();
    goTo(step == 0 || !m_timeline->cycles() ? step
                                            : Count((step - 1) % m_timeline->lastStep() + 1));
}

void Playback::glideTo(const Playhead& target)
{
    if (m_reducedMotion || target == m_at) {
        rest(target);
        return;
    }
    m_playing = false;
    m_target = target;
    startMotion();
}

void Playback::setStepBy(StepBy stepBy)
{
    m_stepBy = stepBy;
    Q_EMIT optionsChanged();
    Q_EMIT moved();
}

void Playback::setSpeed(std::optional<double> speed)
{
    m_speed = speed;
    if (isMoving())
        startMotion();
    Q_EMIT optionsChanged();
}

void Playback::setEndHidden(bool hidden)
{
    m_endHidden = hidden;
    updateSpan();
    Q_EMIT moved();
}

void Playback::startMotion()
{
    const double moves = std::abs(distance(m_at, m_target));
    const std::span glided(&m_timeline->moveAfter(std::min(m_at, m_target).step), 1);
    const double rate = 1
                        / secondsPerMove(m_playing ? m_timeline->routine().moves() : glided,
                                         m_timeline->size(), m_findingCut);
    if (!m_playing)
        m_pace = Pace(std::min(rate, moves
                                         / (glided[0].picking() == Picking::none ? shortestGlide
                                                                                 : shortestSearch))
                      * m_speed.value_or(1));
    else
        m_pace = m_speed ? Pace(rate * *m_speed) : Pace::gathering(rate, moves);
    m_origin = m_at;
    m_originTime = m_clock();
    m_timer.start(frameTime);
    publish();
}

void Playback::tick()
{
    if (!isMoving())
        return;
    const double seconds = (m_clock() - m_originTime).count();
    const double moves = m_pace.movesAfter(seconds);
    const double whole = distance(m_origin, m_target);
    if (moves >= std::abs(whole)) {
        rest(m_target);
        return;
    }
    m_at = advanced(m_origin, whole < 0 ? -moves : moves);
    const bool tooFast =
        m_playing && (m_reducedMotion || m_pace.movesPerSecondAt(seconds) > fastestAnimation);
    if (tooFast && m_timer.intervalAsDuration() != counterTime)
        m_timer.start(counterTime);
    publish(tooFast);
}

void Playback::rest(Playhead at)
{
    m_timer.stop();
    m_playing = false;
    m_at = m_target = std::move(at);
    publish();
}

void Playback::publish(bool tooFast)
{
    if (!tooFast || m_clock() - m_pictureTime >= leastFlashTime) {
        m_picture = tooFast ? Playhead{m_at.step} : m_at;
        m_pictureTime = m_clock();
    }
    updateSpan();
    Q_EMIT moved();
}

Count Playback::endOfRound(const Count& step) const
{
    const std::size_t moves = m_timeline->routine().moves().size();
    return (step / moves + 1) * moves;
}

Count Playback::endOfPlayed() const
{
    return endOfRound(m_furthest > 0 ? Count(m_furthest - 1) : Count(0));
}

Count Playback::reach() const
{
    return m_timeline->cycles() ? m_timeline->lastStep() : endOfPlayed();
}

void Playback::updateSpan()
{
    if (!m_timeline)
        return;
    m_furthest = std::max({m_furthest, m_at.step, step()});
    const Count end = m_endHidden ? endOfPlayed() : reach();
    m_span.steps = end < longestSpan ? static_cast<int>(end.get_si()) : longestSpan;
    // It stays put while it can, or the scrubber would slide from under the pointer.
    if (step() < m_span.first || step() > m_span.last())
        m_span.first = step() - m_span.steps / 2;
    m_span.first = std::clamp(m_span.first, Count(0), Count(end - m_span.steps));
}

} // namespace faro::ui
