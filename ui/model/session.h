#pragma once

#include "document.h"
#include "job.h"
#include "my_decks.h"
#include "playback.h"
#include "ring_flight.h"
#include "settings.h"

#include <faro/recognition.h>

#include <QUndoGroup>

#include <functional>

namespace faro::ui {

/// A deck that plays above the document's, for comparison.
struct PinnedDeck {
    Plan plan;
    std::shared_ptr<const Timeline> timeline;
};

/// Everything that one window shows: the document, the results computed from it, and the state of
/// the view.
class Session : public QObject {
    Q_OBJECT

public:
    explicit Session(const Settings& settings = {}, Clock clock = steadyClock);

    Document& document() { return m_document; }

    /// Returns the undo histories. The active one is that of the latest edit.
    QUndoGroup& histories() { return m_histories; }
    void addHistory(QUndoStack& history);

    Playback& playback() { return m_playback; }
    const Playback& playback() const { return m_playback; }
    const Plan& plan() const { return m_document.plan(); }

    /// Returns whether the deck is small enough for its cards to be listed.
    bool fitsInMemory() const;

    /// Returns the timeline, or null while it is being built.
    const std::shared_ptr<const Timeline>& timeline() const { return m_timeline; }

    /// Returns the cycle count. It is empty while the timeline is being built, and for a random
    /// routine.
    const std::optional<Count>& cycleCount() const { return m_cycleCount; }

    /// Returns whether there is a cycle count and Hide Answer is not hiding it.
    bool showsCycleCount() const { return m_cycleCount && !m_playback.hidesEnd(); }

    /// Returns the job that builds a timeline, or works on an order of the deck, when that would
    /// take too long on the GUI thread.
    Job& job() { return m_job; }

    /// Calls `done(work(order))`, where `order` is the deck at `step`. For a small deck this
    /// happens at once, and otherwise `work` runs on a worker thread. An edit in the meantime
    /// cancels the call. There must be a timeline.
    template <class Work, class Done>
    void withOrder(const Count& step, const Work& work, Done done)
    {
        if (m_timeline->isQuick() && m_timeline->size() <= immediateWork) {
            done(work(m_timeline->snapshotAt(step)));
            return;
        }
        m_job.start(
            [timeline = m_timeline, step, work](const Job::Context& context) {
                return work(timeline->snapshotAt(step, context.stop));
            },
            std::move(done), [this](const auto& error) { Q_EMIT failed(error); });
    }

    /// Calls `then` as soon as there is a timeline, unless an edit or another call comes first.
    void whenReady(std::function<void()> then);
    /// Plays these moves once the timeline is ready. If there are many, jumps to their end instead.
    void showMoves(const StepSpan& moves);

    /// Returns whether the user selected the start of the routine, and the playhead has not left it
    /// since.
    bool isStartChosen() const { return m_startChosen; }
    void chooseStart();

    MyDecks& myDecks() { return m_myDecks; }
    const MyDecks& myDecks() const { return m_myDecks; }

    /// Returns the cards' stack numbers, or null if they are switched off or no stack is known.
    const std::shared_ptr<const StackNumbers>& stackNumbers() const { return m_stackNumbers; }

    const std::optional<Index>& followed() const { return m_followed; }
    void follow(std::optional<Index> card);

    const std::optional<std::size_t>& litCycle() const { return m_litCycle; }
    void light(std::optional<std::size_t> cycle);

    /// A random routine has no rings, and they would give a hidden answer away.
    bool canShowRings() const { return !plan().routine().isRandom() && !m_playback.hidesEnd(); }
    bool showsRings() const { return m_ringFlight.isBoundForRings(); }
    /// Sends the cards into their rings, if they can be shown, or back to their row.
    void setShowsRings(bool rings);
    RingFlight& ringFlight() { return m_ringFlight; }
    const RingFlight& ringFlight() const { return m_ringFlight; }

    const std::optional<PinnedDeck>& pinned() const { return m_pinned; }
    bool isComparing() const { return m_pinned.has_value(); }
    /// Keeps a deck and its routine on the stage, whatever the document becomes, or takes it away.
    void pin(std::optional<PinnedDeck> deck);
    /// There must be a timeline.
    void pinPresentDeck() { pin(PinnedDeck{plan(), m_timeline}); }

    /// Binary labels and presenting are display options that are not stored between runs.
    bool hasBinaryLabels() const { return m_binaryLabels; }
    void setBinaryLabels(bool binary);
    bool isPresenting() const { return m_presenting; }
    void setPresenting(bool presenting);

    const Settings& settings() const { return m_settings; }
    void setSettings(const Settings& settings);

Q_SIGNALS:
    /// Emitted when the plan, its timeline, its cycle count or the pinned deck changes.
    void changed();

    /// Emitted when the followed card or the highlighted cycle changes, or a part of the plan that
    /// does not affect the timeline.
    void choiceChanged();

    void settingsChanged();

    /// Emitted on a change to the settings, binary labels, presenting, the user's own decks, the
    /// rings, or whether the answer is hidden.
    void lookChanged();

    /// Emitted when the work of job() fails.
    void failed(const std::exception_ptr& error);

private:
    /// The most work, in cards × moves, that is done at once on the GUI thread. It takes a few
    /// milliseconds, and not waiting for a worker saves the stage from drawing an empty frame.
    static constexpr std::uint64_t immediateWork = 50'000;

    void rebuildTimeline();
    void announceDecks();
    void findStackNumbers();
    void dropForbiddenRings();
    void setTimeline(std::shared_ptr<const Timeline> timeline, const Count& step);

    Settings m_settings;
    MyDecks m_myDecks;
    QUndoGroup m_histories;
    Document m_document;
    Playback m_playback;
    RingFlight m_ringFlight;
    std::optional<PinnedDeck> m_pinned;
    Plan m_builtPlan;
    std::function<void()> m_whenReady;
    bool m_startChosen = false;
    std::shared_ptr<const Timeline> m_timeline;
    std::optional<Count> m_cycleCount;
    std::shared_ptr<const StackNumbers> m_stackNumbers;
    std::optional<Index> m_followed;
    std::optional<std::size_t> m_litCycle;
    bool m_binaryLabels = false;
    bool m_presenting = false;
    Job m_job;
};

} // namespace faro::ui
