#pragma once

#include "pace.h"
#include "step_targets.h"

#include <QObject>
#include <QTimer>

#include <algorithm>
#include <chrono>
#include <functional>

namespace faro::ui {

using Clock = std::function<std::chrono::duration<double>()>;

std::chrono::duration<double> steadyClock();

/// The only clock. It moves the playhead towards a target, and any input just changes the target,
/// so nothing is ever queued. Its timer runs only while something moves.
class Playback : public QObject {
    Q_OBJECT

public:
    explicit Playback(Clock clock);

    /// Rests at `step` of another timeline, or of none.
    void load(std::shared_ptr<const Timeline> timeline, const Count& step = 0);

    /// Where play has come to.
    const Playhead& playhead() const { return m_at; }

    /// What to draw. It changes at most three times a second when moves pass too fast to animate.
    const Playhead& picture() const { return m_picture; }

    /// The step whose order is reported: where a running Next or Previous will end, unless that is
    /// a hidden end. It is always within the span.
    const Count& step() const { return std::min(comingStep(), m_furthest); }

    /// At most a million steps around the playhead.
    const StepSpan& span() const { return m_span; }
    /// The last step that can be reached. There must be a timeline.
    Count end() const;

    /// Whether the cards keep their halves' colours when they come to this step.
    bool isWovenAt(const Count& step) const { return std::ranges::count(m_woven, step) > 0; }

    /// Whether the end is to be hidden, and has not been reached.
    bool hidesEnd() const
    {
        return m_endHidden && !(m_timeline && m_timeline->isRestoredAt(m_furthest));
    }

    const Clock& clock() const { return m_clock; }
    bool isPlaying() const { return m_playing; }
    bool isMoving() const { return m_timer.isActive(); }
    StepBy stepBy() const { return m_stepBy; }
    const std::optional<double>& speed() const { return m_speed; }

    /// Plays to the end; or one round more, if the routine is random.
    void togglePlay();
    void next();
    void previous();
    void first() { goTo(0); }
    void last();

    /// At once, and no further than the end.
    void goTo(const Count& step);

    /// Past the cycle count, goes to the round that has the same order.
    void goToRound(const Count& round);

    /// Glides to a moment in the move being shown. With `woven`, that move keeps its halves'
    /// colours.
    void glideTo(const Playhead& target, bool woven = false);

    /// Glides from the start of a few moves to their end, or jumps to the end of many.
    void playThrough(const StepSpan& moves);

    /// Whether the end is that of the first round, and not where the deck is back.
    void setOneRound(bool oneRound);
    void setStepBy(StepBy stepBy);

    /// A multiple of the normal speed. With none, play races through the middle.
    void setSpeed(std::optional<double> speed);

    void setFindingCut(bool finding) { m_findingCut = finding; }
    void setReducedMotion(bool reduced) { m_reducedMotion = reduced; }

    /// Keeps the span and every jump to the steps already seen, so that none gives the count away.
    void setEndHidden(bool hidden);

    /// Catches up with the clock.
    void tick();

Q_SIGNALS:
    void moved();
    void optionsChanged();

    /// A hidden end has been reached.
    void revealed();

private:
    const Count& comingStep() const { return m_playing ? m_picture.step : m_target.step; }
    void startMotion();
    void rest(Playhead at);
    void publish(bool racing = false);
    void stepTo(const Playhead& target);
    void updateSpan();
    Playhead steppingFrom(bool forwards);
    StepTargets stepTargets() const { return {*m_timeline, m_stepBy, m_findingCut}; }

    /// The end of the round that the move after `step` belongs to.
    Count endOfRound(const Count& step) const;

    /// How far Last and Go To reach: with the end hidden or a random routine, only as far as has
    /// been played.
    Count reach() const;

    Clock m_clock;
    QTimer m_timer;
    std::shared_ptr<const Timeline> m_timeline;

    Playhead m_at;
    Playhead m_target;
    Playhead m_picture;
    Playhead m_origin; ///< Where the present motion began, and when.
    std::chrono::duration<double> m_originTime{};
    std::chrono::duration<double> m_pictureTime{};
    Pace m_pace;
    bool m_playing = false;
    Count m_furthest;
    StepSpan m_span;
    std::vector<Count> m_woven;

    StepBy m_stepBy = StepBy::shuffle;
    std::optional<double> m_speed;
    bool m_reducedMotion = false;
    bool m_endHidden = false;
    bool m_oneRound = false;
    bool m_findingCut = false;
};

} // namespace faro::ui
