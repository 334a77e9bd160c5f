#pragma once

#include "document.h"
#include "job.h"
#include "my_decks.h"
#include "playback.h"
#include "settings.h"

#include <functional>

namespace faro::ui {

/// All that one window shows: the document, what follows from it, and how it is being looked at.
class Session : public QObject {
    Q_OBJECT

public:
    explicit Session(const Settings& settings = {}, Clock clock = steadyClock);

    Document& document() { return m_document; }
    Playback& playback() { return m_playback; }
    const Playback& playback() const { return m_playback; }
    const Plan& plan() const { return m_document.plan(); }

    /// Whether the deck is small enough for its cards to be listed.
    bool isHeld() const;

    /// Null while it is being built.
    const std::shared_ptr<const Timeline>& timeline() const { return m_timeline; }

    /// Empty while the timeline is being built, and for a random routine.
    const std::optional<Count>& cycleCount() const { return m_cycleCount; }

    /// Whether there is a cycle count, and Hide Answer does not keep it from the user.
    bool showsCycleCount() const { return m_cycleCount && !m_playback.hidesEnd(); }

    /// Builds a timeline, or works on an order, where that takes too long for the GUI thread.
    Job& job() { return m_job; }

    /// Calls `done(work(order))` with the deck at `step`: at once if it is small, and otherwise
    /// with `work` on a worker. An edit meanwhile drops it. There must be a timeline.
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
    /// Plays these moves, when it is ready. A long stretch is passed over.
    void showMoves(const StepSpan& moves);

    /// Whether the user chose the start of the routine, and has not left it since.
    bool isStartChosen() const { return m_startChosen; }
    void chooseStart();

    MyDecks& myDecks() { return m_myDecks; }
    const MyDecks& myDecks() const { return m_myDecks; }

    const std::optional<Index>& followed() const { return m_followed; }
    void follow(std::optional<Index> card);

    const std::optional<std::size_t>& litCycle() const { return m_litCycle; }
    void light(std::optional<std::size_t> cycle);

    /// Two choices of how it looks that are not stored.
    bool hasBinaryLabels() const { return m_binaryLabels; }
    void setBinaryLabels(bool binary);
    bool isPresenting() const { return m_presenting; }
    void setPresenting(bool presenting);

    const Settings& settings() const { return m_settings; }
    void setSettings(const Settings& settings);

Q_SIGNALS:
    /// The plan, its timeline or its count.
    void changed();

    /// The followed card, the lit cycle, or a part of the plan that leaves the timeline alone.
    void choiceChanged();

    void settingsChanged();

    /// The settings, either of those two choices, My decks, or whether the answer is
    /// hidden.
    void lookChanged();

    /// The work of job() failed.
    void failed(const std::exception_ptr& error);

private:
    /// Card moves that take a few milliseconds. Doing these at once spares the stage an empty
    /// frame.
    static constexpr std::uint64_t immediateWork = 50'000;

    void rebuildTimeline();
    void announceDecks();
    void setTimeline(std::shared_ptr<const Timeline> timeline, const Count& step);

    Settings m_settings;
    MyDecks m_myDecks;
    Document m_document;
    Playback m_playback;
    Plan m_builtPlan;
    std::function<void()> m_whenReady;
    bool m_startChosen = false;
    std::shared_ptr<const Timeline> m_timeline;
    std::optional<Count> m_cycleCount;
    std::optional<Index> m_followed;
    std::optional<std::size_t> m_litCycle;
    bool m_binaryLabels = false;
    bool m_presenting = false;
    Job m_job;
};

} // namespace faro::ui
