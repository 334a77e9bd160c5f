#include "session.h"

#include <faro/limits.h>

#include <algorithm>

namespace faro::ui {
namespace {

/// After an edit the playhead stays, as far as the old routine and the new one agree.
Count stepAfterEdit(const Plan& before, const Plan& after, const Count& step)
{
    if (before.deck != after.deck || before.seed != after.seed)
        return 0;
    const auto moves = after.routine().moves();
    const auto agreed = std::ranges::mismatch(moves, before.routine().moves()).in1 - moves.begin();
    return std::min(step, Count(static_cast<int>(agreed)));
}

std::vector<Plan> plansOf(const Scene& scene)
{
    return scene.pinned ? std::vector{scene.plan, *scene.pinned} : std::vector{scene.plan};
}

} // namespace

Session::Session(const Settings& settings, std::function<Seconds()> time)
    : m_clock(std::move(time)), m_ownDocument([this] { return m_playback.place(); }),
      m_lesson([this] { return m_playback.place(); })
{
    m_building.setObjectName("timeline");
    m_requests.setObjectName("requests");
    setSettings(settings);
    for (Document* document : {&m_ownDocument, &m_lesson}) {
        addHistory(document->undoStack());
        document->setMyDecks(m_myDecks.all());
        connect(&m_myDecks, &MyDecks::changed, document,
                [this, document] { document->setMyDecks(m_myDecks.all()); });
        connect(document, &Document::sceneChanged, this,
                [this, document](const std::optional<Stop>& at) {
                    if (document == m_document)
                        show(scene(), at);
                });
    }
    connect(&m_myDecks, &MyDecks::changed, this, [this] { show(scene(), {}); });
    connect(&m_playback, &Playback::revealed, this, &Session::changed);
    connect(&m_playback, &Playback::moved, this,
            [this] { m_startChosen = m_startChosen && m_playback.step() == 0; });
    m_document->undoStack().setActive();
    show(scene(), Stop{});
}

void Session::open(DocumentState state)
{
    checkForWindow(state);
    const bool isLesson = state.isLesson();
    if (isLesson && !isInLesson())
        m_ownPlace = m_playback.place();
    m_document = isLesson ? &m_lesson : &m_ownDocument;
    m_document->load(std::move(state));
    if (!isLesson)
        m_lesson.load({});
    m_document->undoStack().setActive();
    Q_EMIT documentChanged();
}

void Session::leaveLesson()
{
    if (!isInLesson())
        return;
    m_document = &m_ownDocument;
    m_lesson.load({});
    m_document->undoStack().setActive();
    show(scene(), m_ownPlace);
    Q_EMIT documentChanged();
}

void Session::show(const Scene& scene, std::optional<Stop> at)
{
    const Scene before = std::exchange(m_shown, scene);
    const bool isNewPlan = at || before.plan != scene.plan || before.pinned != scene.pinned;
    if (!at && !before.plan.hasSameTimelineAs(scene.plan))
        at = Stop{stepAfterEdit(before.plan, scene.plan, m_playback.step())};
    if (at) {
        m_awaitedPlace = *at;
        m_whenReady.clear();
        m_startChosen = false;
    } else if (run().isReady()) {
        m_awaitedPlace = m_playback.place();
    }
    if (isNewPlan)
        buildTimelines();
    play(at);
    if (isNewPlan)
        Q_EMIT planChanged();
    Q_EMIT changed();
    if (ViewOptions shown = view(); shown.why && m_playback.why() == Why::off) {
        shown.why = false;
        m_document->correctView(shown);
    }
}

std::shared_ptr<const Timeline> Session::timelineOf(const Plan& plan) const
{
    const auto built = std::ranges::find_if(
        m_built, [&plan](const Run& run) { return run.plan().hasSameTimelineAs(plan); });
    return built == m_built.end() ? nullptr : built->timeline();
}

void Session::buildTimelines()
{
    std::vector<Run> built;
    std::vector<Plan> slow;
    for (const Plan& plan : plansOf(m_shown)) {
        const DeckSize size = plan.deck.size();
        if (auto timeline = timelineOf(plan))
            built.emplace_back(plan, std::move(timeline));
        else if (size > limits::heldDeck || size * plan.routine().length() <= immediateWork)
            built.push_back(Run::of(plan, windowCardMoves));
        else
            slow.push_back(plan);
    }
    m_built = std::move(built);
    if (slow.empty()) {
        m_building.cancel();
        return;
    }
    m_building.start(
        [slow](const Job::Context& context) {
            std::vector<Run> runs;
            runs.reserve(slow.size());
            for (const Plan& plan : slow)
                runs.push_back(Run::of(plan, windowCardMoves, context.stop));
            return runs;
        },
        [this](const std::vector<Run>& runs) {
            m_built.insert(m_built.end(), runs.begin(), runs.end());
            play({});
            Q_EMIT changed();
            for (const auto& then : std::exchange(m_whenReady, {}))
                then();
        },
        [this](const auto& error) { Q_EMIT failed(error); });
}

void Session::play(const std::optional<Stop>& at)
{
    const auto timelines = [this] {
        return std::pair(timeline(),
                         m_playback.pinned() ? m_playback.pinned()->timeline() : nullptr);
    };
    const auto before = timelines();
    // Two decks appear together, so that one playhead serves both from the start.
    const bool isReady =
        timelineOf(m_shown.plan) && (!m_shown.pinned || timelineOf(*m_shown.pinned));
    Run run(m_shown.plan, isReady ? timelineOf(m_shown.plan) : nullptr);
    run.useStacks(m_myDecks.all(), m_shown.view.stackNumbers);
    std::optional<Run> pinned;
    if (isReady && m_shown.pinned)
        pinned.emplace(*m_shown.pinned, timelineOf(*m_shown.pinned));
    const bool jumps = at || run.timeline() != before.first;
    m_playback.show(std::move(run), std::move(pinned), m_shown.view,
                    jumps ? std::optional(m_awaitedPlace) : std::nullopt);
    if (timelines() != before)
        Q_EMIT timelineChanged();
}

void Session::followNothing()
{
    setView(&ViewOptions::litCycle, {});
    follow({});
}

bool Session::fitsInMemory() const
{
    return plan().deck.size() <= limits::heldDeck;
}

void Session::addHistory(QUndoStack& history)
{
    m_histories.addStack(&history);
    connect(&history, &QUndoStack::indexChanged, &history, [&history] { history.setActive(); });
}

void Session::whenReady(std::function<void()> then)
{
    if (run().isReady())
        then();
    else
        m_whenReady.push_back(std::move(then));
}

void Session::showMoves(const StepSpan& moves)
{
    whenReady([this, moves] { m_playback.playThrough(moves); });
}

void Session::chooseStart()
{
    m_playback.first();
    m_startChosen = true;
    Q_EMIT changed();
}

void Session::setPresenting(bool presenting)
{
    m_presenting = presenting;
    if (presenting && editsPages())
        m_lesson.setEditsPages(false);
    if (!isInLesson())
        setView(&ViewOptions::panes, PanesShown::both);
    Q_EMIT changed();
}

void Session::setSettings(const Settings& settings)
{
    m_settings = settings;
    m_playback.setReducedMotion(settings.reducedMotion);
    Q_EMIT changed();
}

} // namespace faro::ui

#include "moc_session.cpp"
