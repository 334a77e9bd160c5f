#include "playback.h"

#include "secrets.h"

#include <algorithm>
#include <utility>

namespace faro::ui {
namespace {

using namespace std::chrono_literals;

constexpr auto counterTime = 50ms;
constexpr auto leastFlashTime = 340ms;
constexpr double shortestGlide = 0.3; // Seconds at 1×.
constexpr double shortestSearch = 1.2;
/// The way back takes a third as long, as it has nothing to show.
constexpr Seconds ringFlightTime(1.8);
constexpr int longestGlide = 8; // Moves, and seconds.

bool hasWordComingHome(const Plan& plan)
{
    return plan.routine().isOnePerfectShuffle() && plan.deck.size() >= smallestDeckWithAWord;
}

} // namespace

Playback::Playback(Clock& clock) : m_clock(clock)
{
    connect(&clock, &Clock::ticked, this, &Playback::tickRings);
    connect(&clock, &Clock::ticked, this, &Playback::tick);
}

void Playback::show(Run run, std::optional<Run> pinned, const ViewOptions& view,
                    const std::optional<Stop>& at)
{
    // Shuffle may have been clicked while the timeline was being built.
    const bool isAwaited = m_playing && !m_run.isReady();
    const Count oldEnd = m_run.isReady() ? end() : Count(0);
    // What was seen before Hide Answer was turned on is to be guessed again.
    if (showsUnplayedAnswers(m_view) && !showsUnplayedAnswers(view))
        m_furthest = m_at.step;
    const Why whyBefore = why();
    m_run = std::move(run);
    m_pinned = std::move(pinned);
    m_view = view;

    if (at) {
        m_furthest = m_run.isReady() ? clampedPlayheadAt(*at).step : Count(0);
        m_span = {};
    } else if (m_run.isReady()) {
        m_furthest = std::min(m_furthest, end());
    }
    keepSecrets();
    if (why() != whyBefore)
        m_ringsTime = m_clock.now();
    if (at)
        jumpTo(*at);
    else if (m_run.isReady() && end() != oldEnd)
        goTo(sharedStep());
    else
        announce();
    tickRings();
    if (isAwaited && !m_playing)
        togglePlay();
}

Moment Playback::moment() const
{
    const bool fitsInMemory = m_run.plan().deck.size() <= limits::heldDeck;
    return {.pictured = m_drawn,
            .reportedStep = sharedStep(),
            .span = m_span,
            .keepsPacketColorsBefore = isWovenAt(m_drawn.step),
            .keepsPacketColorsAfter = isWovenAt(m_drawn.step + 1),
            .byCard = m_byCard && fitsInMemory,
            .inRings = canShow(Why::everyCard) ? m_inRings : 0};
}

Stop Playback::place() const
{
    if (!m_run.isReady() || m_playing || revealsAt(m_target.step))
        return {sharedStep()};
    return stopAt({.pictured = m_target, .keepsPacketColorsBefore = isWovenAt(m_target.step)},
                  m_run, m_view);
}

Count Playback::end() const
{
    // A random routine has no end to wait for.
    const bool waits = m_pinned && !m_pinned->plan().routine().isRandom();
    return waits ? std::max(m_run.end(), m_pinned->end()) : m_run.end();
}

Playhead Playback::clampedPlayheadAt(const Stop& stop) const
{
    return std::min(playheadAt(stop, m_run, m_view), Playhead{end()});
}

void Playback::jumpTo(const Stop& stop)
{
    const Playhead at = m_run.isReady() ? clampedPlayheadAt(stop) : Playhead{};
    m_byCard = m_view.stepBy == StepBy::card;
    m_woven.clear();
    if (stop.phases > 0 && at.arrival() > 0)
        m_woven.push_back(at.arrival());
    rest(at);
}

void Playback::togglePlay()
{
    if (m_playing) {
        rest(m_drawn.fraction == 0 ? Playhead{m_at.step} : m_at);
        return;
    }
    m_playing = true;
    if (!m_run.isReady()) {
        publish();
        return;
    }
    if (m_at.step == end())
        m_at = {};
    std::erase_if(m_woven, [this](const Count& step) { return step != m_at.step; });
    m_target = {m_run.plan().routine().isRandom() ? std::min(m_run.endOfPlay(m_at.step), end())
                                                  : end()};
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
    if (!m_run.isReady())
        return;
    const Playhead from = steppingFrom(true);
    if (from.step == end()) {
        m_woven.clear();
        rest({from.step});
    } else {
        stepTo(stepTargets().after(from));
    }
}

void Playback::previous()
{
    if (!m_run.isReady())
        return;
    const Playhead from = steppingFrom(false);
    stepTo(from == Playhead{} ? from : stepTargets().before(from));
}

void Playback::stepTo(const Playhead& target)
{
    // Home is the starting picture, however it is reached.
    glideTo(target, m_view.stepBy != StepBy::shuffle && !m_run.isRestoredAt(target.arrival()));
}

void Playback::last()
{
    if (m_run.isReady())
        goTo(furthestStep());
}

void Playback::goTo(const Count& step)
{
    m_woven.clear();
    rest({m_run.isReady() ? std::clamp(step, Count(0), furthestStep()) : Count(0)});
}

void Playback::seek(const Playhead& at)
{
    if (!m_run.isReady())
        return;
    m_woven.clear();
    m_byCard = false;
    rest(std::clamp(at, Playhead{}, Playhead{furthestStep()}));
}

bool Playback::canGoOn() const
{
    return !m_run.isReady() || m_at != Playhead{end()} || m_isMoving || isWovenAt(end());
}

void Playback::goToRound(const Count& round)
{
    if (!m_run.isReady())
        return;
    const Count step = round * m_run.plan().routine().length();
    const bool wraps =
        step > end() && m_run.cycleCount() && !hasSecret() && !m_run.plan().endsAfterOneRound();
    goTo(wraps ? Count((step - 1) % m_run.end() + 1) : step);
}

void Playback::glideTo(const Playhead& target, bool woven)
{
    // The move that is on the stage keeps its packets' colours, or they would change in mid-glide.
    const Count arrival = target.arrival();
    std::erase_if(m_woven, [&](const Count& step) {
        return (step != m_at.step && step != m_at.step + 1) || step == arrival;
    });
    if (woven && arrival > 0)
        m_woven.push_back(arrival);
    m_byCard = m_view.stepBy == StepBy::card;
    if (m_reducedMotion || target == m_at) {
        rest(target);
        return;
    }
    m_playing = false;
    m_target = target;
    startMotion();
}

void Playback::playTo(const Stop& stop)
{
    const Playhead target = clampedPlayheadAt(stop);
    if (distance(m_at, target) <= longestGlide) {
        glideTo(target, stop.phases > 0);
        return;
    }
    m_playing = true;
    m_target = target;
    startMotion();
}

void Playback::playThrough(const StepSpan& moves)
{
    m_furthest = std::max(m_furthest, std::min(moves.last(), end()));
    goTo(moves.steps <= longestGlide ? moves.first : moves.last());
    glideTo({std::min(moves.last(), end())});
}

void Playback::setSpeed(std::optional<double> speed)
{
    m_speed = speed;
    if (isMoving())
        startMotion();
}

void Playback::startMotion()
{
    const double moves = std::abs(distance(m_at, m_target));
    const std::span glided(&m_run.moveAfter(std::min(m_at, m_target).step), 1);
    const double rate = 1
                        / secondsPerMove(m_playing ? m_run.plan().routine().moves() : glided,
                                         m_run.plan().deck.size(), m_view.turtleAndHare);
    const double shortest =
        styleOf(glided[0]).style != Style::search ? shortestGlide : shortestSearch;
    if (!m_playing)
        m_pace =
            Pace(std::min(moves > 1 ? std::max(rate, moves / longestGlide) : rate, moves / shortest)
                     * m_speed.value_or(1),
                 moves);
    else
        m_pace = m_speed ? Pace(rate * *m_speed, moves)
                         : Pace::homecoming(rate, moves, hasWordComingHome(m_run.plan()) ? 1 : 0);
    m_isMoving = true;
    m_byCard = m_byCard && !m_playing;
    m_origin = m_at;
    m_originTime = m_clock.now();
    m_clock.requestTick();
    publish();
}

void Playback::tick()
{
    if (!isMoving())
        return;
    const double seconds = (m_clock.now() - m_originTime).count();
    if (seconds >= m_pace.seconds()) {
        rest(m_target);
        return;
    }
    const double direction = m_origin < m_target ? 1 : -1;
    const double done = m_pace.movesDone(seconds);
    const double left = m_pace.movesLeft(seconds);
    m_at = done < left && left > movesOfTheHomecoming ? advanced(m_origin, direction * done)
                                                      : advanced(m_target, -direction * left);
    const bool racing = m_playing && (m_reducedMotion || m_pace.isRacing(seconds));
    m_clock.requestTick(racing ? counterTime : 0ms);
    const Playhead before = m_drawn;
    chooseDrawn(racing);
    if (m_drawn != before)
        announce();
}

void Playback::tickRings()
{
    const double target = why() == Why::everyCard ? 1 : 0;
    if (m_inRings == target)
        return;
    const Seconds now = m_clock.now();
    const double flown = (now - std::exchange(m_ringsTime, now)) / ringFlightTime;
    m_inRings = m_reducedMotion || !canShow(Why::everyCard)
                    ? target
                    : std::clamp(m_inRings + (target > 0 ? flown : -3 * flown), 0.0, 1.0);
    m_clock.requestTick();
    Q_EMIT moved();
}

void Playback::rest(Playhead at)
{
    m_isMoving = m_playing = false;
    m_at = m_target = std::move(at);
    publish();
}

void Playback::publish()
{
    chooseDrawn(false);
    announce();
}

void Playback::chooseDrawn(bool racing)
{
    // A race is shown in stills, with none just before the animation takes over again.
    const Seconds soon = m_clock.now() + leastFlashTime - m_originTime;
    if (!racing
        || (m_clock.now() - m_drawnTime >= leastFlashTime
            && (m_reducedMotion || m_pace.isRacing(soon.count())))) {
        m_drawn = racing ? Playhead{m_at.step} : m_at;
        m_drawnTime = m_clock.now();
    } else if (m_drawn.fraction > 0) {
        m_drawn = {m_drawn.step + 1};
    }
}

void Playback::announce()
{
    const auto secrets = [this] {
        return std::pair(m_run.isSecret(), m_pinned && m_pinned->isSecret());
    };
    const auto before = secrets();
    updateSpan();
    if (secrets() != before)
        Q_EMIT revealed();
    Q_EMIT moved();
}

void Playback::keepSecrets()
{
    keepSecret(m_run, m_view, m_furthest);
    if (m_pinned)
        keepSecret(*m_pinned, m_view, m_furthest);
}

bool Playback::revealsAt(const Count& step) const
{
    const auto reveals = [&step](const Run& run) {
        return ui::hasSecretEnd(run) && step >= run.end();
    };
    return reveals(m_run) || (m_pinned && reveals(*m_pinned));
}

Count Playback::furthestStep() const
{
    if (hasSecretEnd())
        return m_furthest;
    if (m_run.plan().routine().isRandom() && !m_run.plan().endsAfterOneRound())
        return m_run.endOfRound(m_furthest > 0 ? Count(m_furthest - 1) : Count(0));
    return end();
}

void Playback::updateSpan()
{
    if (!m_run.isReady())
        return;
    // A secret end is reached only when the cards arrive there.
    m_furthest = std::max(m_furthest, m_at.step);
    keepSecrets();
    for (const Count& coming : {comingStep(), m_drawn.arrival()}) {
        if (!revealsAt(coming))
            m_furthest = std::max(m_furthest, coming);
    }
    const Count last = furthestStep();
    m_span.steps = last < longestSpan ? static_cast<int>(last.get_si()) : longestSpan;
    // It stays put while it can, or the scrubber would slide from under the pointer.
    if (sharedStep() < m_span.first || sharedStep() > m_span.last())
        m_span.first = sharedStep() - m_span.steps / 2;
    m_span.first = std::clamp(m_span.first, Count(0), Count(last - m_span.steps));
}

} // namespace faro::ui

#include "moc_playback.cpp"
