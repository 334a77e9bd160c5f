#pragma once

#include "clock.h"
#include "document.h"
#include "job.h"
#include "my_decks.h"
#include "playback.h"
#include "settings.h"

#include <QObject>
#include <QUndoGroup>

#include <functional>
#include <memory>
#include <optional>
#include <type_traits>
#include <utility>
#include <vector>

namespace faro::ui {

/// What one window works with. It has the user's document and, while one is open, a lesson. It
/// turns the scene of whichever is in view into runs, and gives those to the playback.
class Session : public QObject {
    Q_OBJECT

public:
    explicit Session(const Settings& settings = {}, std::function<Seconds()> time = steadyTime);

    /// Returns the document in view, which is the lesson while one is open.
    Document& document() { return *m_document; }
    Document& ownDocument() { return m_ownDocument; }
    Document& lesson() { return m_lesson; }

    /// Shows a document. A lesson is shown in place of the user's own, which waits as it is. Throws
    /// as checkForWindow does, and then changes nothing.
    void open(DocumentState state);
    bool isInLesson() const { return m_document == &m_lesson; }
    bool editsPages() const { return m_document->state().editsPages; }
    /// Drops the lesson, and shows the user's own document where it was left.
    void leaveLesson();

    const Scene& scene() const { return m_document->scene(); }
    const Plan& plan() const { return scene().plan; }
    const ViewOptions& view() const { return scene().view; }

    bool showsSteps() const { return view().showsSteps(plan().routine(), isInLesson()); }
    /// Sets one option, as in `setView(&ViewOptions::binary, true)`.
    template <class Option>
    void setView(Option ViewOptions::* option, std::type_identity_t<Option> value)
    {
        ViewOptions changed = view();
        changed.*option = std::move(value);
        m_document->setView(changed);
    }
    void follow(std::optional<Index> card) { setView(&ViewOptions::followed, card); }
    /// Stops following a card and highlighting a cycle.
    void followNothing();

    Clock& clock() { return m_clock; }
    Playback& playback() { return m_playback; }
    const Playback& playback() const { return m_playback; }
    const Run& run() const { return m_playback.run(); }

    /// Returns the timeline, or null while it is being built.
    const std::shared_ptr<const Timeline>& timeline() const { return run().timeline(); }

    /// Returns whether the deck is small enough for its cards to be listed.
    bool fitsInMemory() const;

    /// Returns the undo histories. The active one is that of the latest edit.
    QUndoGroup& histories() { return m_histories; }
    void addHistory(QUndoStack& history);

    /// Returns the job that builds the timelines of the latest scene.
    Job& building() { return m_building; }
    /// Returns the job for what the user has asked for. Work is added to it, and drops no other.
    Job& requests() { return m_requests; }

    /// Calls `done(work(order))`, where `order` is the deck at `step`. For a small deck this
    /// happens at once, and otherwise `work` runs on a worker thread. There must be a timeline.
    template <class Work, class Done>
    void withOrder(const Count& step, const Work& work, Done done)
    {
        if (run().isQuick() && plan().deck.size() <= immediateWork) {
            done(work(run().orderAt(step)));
            return;
        }
        m_requests.add(
            [timeline = timeline(), step, work](const Job::Context& context) {
                return work(timeline->snapshotAt(step, context.stop));
            },
            std::move(done), [this](const auto& error) { Q_EMIT failed(error); });
    }

    /// Returns a function that calls `use`, for a result that is about the present deck. If another
    /// deck has taken its place by then, that function throws InputError instead.
    template <class Use>
    auto forThisDeck(Use use)
    {
        return [this, deck = plan().deck, use](const auto& result) {
            if (plan().deck != deck)
                throw InputError(message("The deck changed before that was done."));
            use(result);
        };
    }

    /// Calls `then` as soon as the runs are ready, unless another plan or page is shown first.
    void whenReady(std::function<void()> then);
    /// Plays these moves once the timeline is ready. If there are many, jumps to their end instead.
    void showMoves(const StepSpan& moves);

    /// Returns whether the user selected the start of the routine, and the playhead has not left it
    /// since.
    bool isStartChosen() const { return m_startChosen; }
    void chooseStart();

    MyDecks& myDecks() { return m_myDecks; }
    const MyDecks& myDecks() const { return m_myDecks; }

    PanesShown panesShown() const
    {
        return isInLesson() || m_presenting ? view().panes : PanesShown::both;
    }
    bool isPresenting() const { return m_presenting; }
    void setPresenting(bool presenting);

    const Settings& settings() const { return m_settings; }
    void setSettings(const Settings& settings);

Q_SIGNALS:
    /// Emitted when anything has changed but the playhead. It follows planChanged and
    /// timelineChanged.
    void changed();

    /// Emitted last of all when a document has been opened, or a lesson has been left.
    void documentChanged();

    /// Emitted when a plan has been edited, or a page or a document has been shown afresh.
    void planChanged();

    /// Emitted when a run has another timeline, which may be null.
    void timelineChanged();

    /// Emitted when a job fails.
    void failed(const std::exception_ptr& error);

private:
    /// The most work, in cards × moves, that is done at once on the GUI thread. It takes a few
    /// milliseconds, and not waiting for a worker saves the stage from drawing an empty frame.
    static constexpr std::uint64_t immediateWork = 50'000;

    /// This is the one way in which a scene reaches the window.
    void show(const Scene& scene, std::optional<Stop> at);
    void buildTimelines();
    void play(const std::optional<Stop>& at);
    std::shared_ptr<const Timeline> timelineOf(const Plan& plan) const;

    Settings m_settings;
    MyDecks m_myDecks;
    Clock m_clock;
    Playback m_playback{m_clock};
    QUndoGroup m_histories;
    Document m_ownDocument;
    Document m_lesson;
    Document* m_document = &m_ownDocument;
    Stop m_ownPlace; ///< Where the user's document was left for the lesson.

    Scene m_shown;
    std::vector<Run> m_built; ///< The runs of the scene that are ready.
    Stop m_awaitedPlace;      ///< Where to show the scene once it is ready.
    std::vector<std::function<void()>> m_whenReady;
    bool m_startChosen = false;
    bool m_presenting = false;
    Job m_building;
    Job m_requests;
};

} // namespace faro::ui
