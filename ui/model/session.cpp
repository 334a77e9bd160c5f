#include "session.h"

#include <faro/cycle_count.h>
#include <faro/limits.h>

#include <algorithm>

namespace faro::ui {

Session::Session(const Settings& settings, Clock clock)
    : m_playback(clock), m_ringFlight(std::move(clock))
{
    m_job.setObjectName("timeline");
    setSettings(settings);
    addHistory(m_document.undoStack());
    m_document.undoStack().setActive();
    connect(&m_document, &Document::changed, this, &Session::rebuildTimeline);
    m_document.setPlaceSource([this] { return m_playback.step(); });
    connect(&m_document, &Document::returnedTo, this,
            [this](const Count& step) { showMoves({step, 0}); });
    connect(&m_playback, &Playback::revealed, this, &Session::lookChanged);
    connect(&m_playback, &Playback::moved, this,
            [this] { m_startChosen = m_startChosen && m_playback.step() == 0; });
    connect(&m_myDecks, &MyDecks::changed, this, &Session::announceDecks);
    announceDecks();
    rebuildTimeline();
}

void Session::addHistory(QUndoStack& history)
{
    m_histories.addStack(&history);
    connect(&history, &QUndoStack::indexChanged, &history, [&history] { history.setActive(); });
}

bool Session::fitsInMemory() const
{
    return plan().deck.size() <= limits::heldDeck;
}

void Session::rebuildTimeline()
{
    const Plan previous = std::exchange(m_builtPlan, plan());
    if (m_timeline && previous.hasSameTimelineAs(plan())) {
        m_playback.setOneRound(plan().endsAfterOneRound());
        Q_EMIT choiceChanged();
        return;
    }
    m_whenReady = {};
    m_startChosen = false;

    const DeckSize size = m_builtPlan.deck.size();
    const bool sameDeck = previous.deck == m_builtPlan.deck;
    m_job.cancel();
    m_litCycle.reset();
    if (!sameDeck)
        m_followed.reset();
    m_cycleCount.reset();
    if (m_builtPlan.routine().isOnePerfectShuffle())
        m_cycleCount = faro::cycleCount(size, m_builtPlan.routine());

    // The playhead stays, as far as the two routines agree.
    const auto moves = m_builtPlan.routine().moves();
    const auto agreed =
        std::ranges::mismatch(moves, previous.routine().moves()).in1 - moves.begin();
    const Count step = sameDeck && previous.seed == m_builtPlan.seed
                           ? std::min(m_playback.step(), Count(static_cast<int>(agreed)))
                           : Count(0);

    const auto build = [next = m_builtPlan](const std::stop_token& stop) {
        return std::make_shared<const Timeline>(next.deck, next.routine(), next.seed,
                                                windowCardMoves, stop);
    };
    m_timeline.reset();
    m_stackNumbers.reset();
    m_playback.load(nullptr);
    m_playback.setOneRound(plan().endsAfterOneRound());
    if (!fitsInMemory() || size * moves.size() <= immediateWork) {
        setTimeline(build({}), step);
        return;
    }
    setTimeline(nullptr, 0);
    m_job.start([build](const Job::Context& context) { return build(context.stop); },
                [this, step](std::shared_ptr<const Timeline> timeline) {
                    setTimeline(std::move(timeline), step);
                },
                [this](const auto& error) { Q_EMIT failed(error); });
}

void Session::setTimeline(std::shared_ptr<const Timeline> timeline, const Count& step)
{
    m_timeline = std::move(timeline);
    if (m_timeline)
        m_cycleCount = m_timeline->cycleCount();
    findStackNumbers();
    m_playback.load(m_timeline, step);
    dropForbiddenRings();
    Q_EMIT changed();
    if (m_timeline && m_whenReady)
        std::exchange(m_whenReady, {})();
}

void Session::whenReady(std::function<void()> then)
{
    if (m_timeline)
        then();
    else
        m_whenReady = std::move(then);
}

void Session::showMoves(const StepSpan& moves)
{
    whenReady([this, moves] { m_playback.playThrough(moves); });
}

void Session::chooseStart()
{
    m_playback.first();
    m_startChosen = true;
    Q_EMIT choiceChanged();
}

void Session::announceDecks()
{
    m_document.setMyDecks(m_myDecks.all());
    findStackNumbers();
    Q_EMIT lookChanged();
}

void Session::findStackNumbers()
{
    m_stackNumbers.reset();
    if (!m_settings.stackNumbers || !m_timeline || m_timeline->size() > largestNamedDeck)
        return;
    const Snapshot end = m_timeline->snapshotAt(m_timeline->routine().length());
    if (auto numbers = stackNumbersOf(m_timeline->deck(), end.cards(), *m_myDecks.all()))
        m_stackNumbers = std::make_shared<const StackNumbers>(std::move(*numbers));
}

void Session::setShowsRings(bool rings)
{
    m_ringFlight.flyTo(rings && canShowRings(), m_settings.reducedMotion);
    Q_EMIT lookChanged();
}

void Session::dropForbiddenRings()
{
    if (!showsRings() || canShowRings())
        return;
    m_ringFlight.flyTo(false, true);
    Q_EMIT lookChanged();
}

void Session::pin(std::optional<PinnedDeck> deck)
{
    m_pinned = std::move(deck);
    Count end = 0; // A random routine has no end to wait for.
    if (m_pinned && !m_pinned->plan.routine().isRandom())
        end = m_pinned->plan.endsAfterOneRound() ? Count(m_pinned->plan.routine().length())
                                                 : m_pinned->timeline->lastStep();
    m_playback.setOtherEnd(end);
    Q_EMIT changed();
}

void Session::setBinaryLabels(bool binary)
{
    m_binaryLabels = binary;
    Q_EMIT lookChanged();
}

void Session::setPresenting(bool presenting)
{
    m_presenting = presenting;
    Q_EMIT lookChanged();
}

void Session::follow(std::optional<Index> card)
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
    findStackNumbers();
    m_playback.setReducedMotion(settings.reducedMotion);
    m_playback.setFindingCut(settings.turtleAndHare);
    m_playback.setEndHidden(settings.hideAnswer);
    dropForbiddenRings();
    Q_EMIT settingsChanged();
    Q_EMIT lookChanged();
}

} // namespace faro::ui

#include "moc_session.cpp"
