#include "session.h"

#include <faro/cycle_count.h>
#include <faro/limits.h>

namespace faro::ui {
namespace {

/// Card moves that take a few milliseconds. Doing these at once spares the stage an empty frame.
constexpr std::uint64_t immediateWork = 200'000;

} // namespace

Session::Session(const Settings& settings, Clock clock) : m_playback(std::move(clock))
{
    setSettings(settings);
    connect(&m_document, &Document::changed, this, &Session::rebuildTimeline);
    rebuildTimeline();
}

bool Session::isHeld() const
{
    return plan().deck.size() <= limits::heldDeck;
}

void Session::rebuildTimeline()
{
    const Plan previous = std::exchange(m_builtPlan, plan());
    const DeckSize size = m_builtPlan.deck.size();
    const bool sameDeck = previous.deck == m_builtPlan.deck;
    m_job.cancel();
    m_litCycle.reset();
    if (!sameDeck)
        m_followed.reset();
    m_cycleCount.reset();
    if (m_builtPlan.routine.modulus(size))
        m_cycleCount = faro::cycleCount(size, m_builtPlan.routine);

    // The playhead stays, as far as the two routines agree.
    const auto moves = m_builtPlan.routine.moves();
    const auto agreed = std::ranges::mismatch(moves, previous.routine.moves()).in1 - moves.begin();
    const Count step = sameDeck && previous.seed == m_builtPlan.seed
                           ? std::min(m_playback.step(), Count(agreed))
                           : Count(0);

    const auto build = [next = m_builtPlan](const std::stop_token& stop) {
        return std::make_shared<const Timeline>(next.deck, next.routine, next.seed, windowCardMoves,
                                                stop);
    };
    m_timeline.reset();
    m_playback.load(nullptr);
    if (isHeld() && size * moves.size() <= immediateWork) {
        setTimeline(build({}), step);
        return;
    }
    setTimeline(nullptr, 0);
    if (isHeld()) {
        m_job.start([build](const Job::Context& context) { return build(context.stop); },
                    [this, step](std::shared_ptr<const Timeline> timeline) {
                        setTimeline(std::move(timeline), step);
                    },
                    [this](const auto& error) { Q_EMIT failed(error); });
    }
}

void Session::setTimeline(std::shared_ptr<const Timeline> timeline, const Count& step)
{
    m_timeline = std::move(timeline);
    if (m_timeline && m_timeline->cycles())
        m_cycleCount = m_timeline->cycles()->order();
    m_playback.load(m_timeline, step);
    Q_EMIT changed();
}

void Session::follow(std::optional<Card> card)
{
    m_followed = card;
    Q_EMIT choiceChanged();
}

void Session::light(std::optional<std::size_t> cycle)
{
    m_litCycle = cycle;
    Q_EMIT choiceChanged();
}

void Session::setSettings(const Settings& settings)
{
    m_settings = settings;
    m_playback.setReducedMotion(settings.reducedMotion);
    m_playback.setFindingCut(settings.turtleAndHare);
    m_playback.setEndHidden(settings.hideAnswer);
    Q_EMIT settingsChanged();
}

} // namespace faro::ui
