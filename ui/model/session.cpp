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
    connect(&m_document, &Document::changed, this, &Session::study);
    study();
}

bool Session::isHeld() const
{
    return plan().deck.size() <= limits::heldDeck;
}

void Session::study()
{
    const Plan& next = plan();
    const DeckSize size = next.deck.size();
    m_job.cancel();
    m_litCycle.reset();
    if (std::exchange(m_studiedDeck, next.deck) != next.deck)
        m_followed.reset();
    m_cycleCount.reset();
    if (next.routine.modulus(size))
        m_cycleCount = faro::cycleCount(size, next.routine);

    if (isHeld() && size * next.routine.moves().size() <= immediateWork) {
        adopt(std::make_shared<const Timeline>(next.deck, next.routine));
        return;
    }
    adopt(nullptr);
    if (isHeld()) {
        m_job.start(
            [next](const Job::Link&) {
                return std::make_shared<const Timeline>(next.deck, next.routine);
            },
            [this](std::shared_ptr<const Timeline> timeline) { adopt(std::move(timeline)); });
    }
}

void Session::adopt(std::shared_ptr<const Timeline> timeline)
{
    m_timeline = std::move(timeline);
    if (m_timeline)
        m_cycleCount = m_timeline->cycles().order();
    m_playback.load(m_timeline);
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
    m_playback.setEndHidden(settings.hideAnswer);
    Q_EMIT settingsChanged();
}

} // namespace faro::ui
