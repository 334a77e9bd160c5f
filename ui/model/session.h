#pragma once

#include "document.h"
#include "job.h"
#include "playback.h"
#include "settings.h"
#include "task_queue.h"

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

    /// Whether the deck is small enough to have a timeline.
    bool isHeld() const;

    /// Null while it is being built, and for a deck too large to hold.
    const std::shared_ptr<const Timeline>& timeline() const { return m_timeline; }

    /// Empty while the timeline is being built, and for a random routine.
    const std::optional<Count>& cycleCount() const { return m_cycleCount; }

    /// Builds a timeline that takes too long for the GUI thread.
    Job& job() { return m_job; }

    /// Puts the saves, opens and table edits in order.
    TaskQueue& tasks() { return m_tasks; }

    const std::optional<Card>& followed() const { return m_followed; }
    void follow(std::optional<Card> card);

    const std::optional<std::size_t>& litCycle() const { return m_litCycle; }
    void light(std::optional<std::size_t> cycle);

    const Settings& settings() const { return m_settings; }
    void setSettings(const Settings& settings);

Q_SIGNALS:
    /// The plan, its timeline or its count.
    void changed();

    /// The followed card or the lit cycle.
    void choiceChanged();

    void settingsChanged();

    /// The timeline could not be built.
    void failed(const std::exception_ptr& error);

private:
    void rebuildTimeline();
    void setTimeline(std::shared_ptr<const Timeline> timeline, const Count& step);

    Settings m_settings;
    Document m_document;
    Playback m_playback;
    Plan m_builtPlan;
    std::shared_ptr<const Timeline> m_timeline;
    std::optional<Count> m_cycleCount;
    std::optional<Card> m_followed;
    std::optional<std::size_t> m_litCycle;
    TaskQueue m_tasks;
    Job m_job;
};

} // namespace faro::ui
