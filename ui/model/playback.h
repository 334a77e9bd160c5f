#pragma once

#include "clock.h"
#include "pace.h"
#include "run.h"
#include "step_targets.h"
#include "why.h"

#include <QObject>

#include <algorithm>
#include <optional>
#include <vector>

namespace faro::ui {

/// Says which moment of a scene's runs is on the screen. It moves the playhead towards a target.
/// Any input only changes the target, so nothing is ever queued.
class Playback : public QObject {
    Q_OBJECT

public:
    explicit Playback(Clock& clock);

    /// Plays these runs from now on. With `at`, it jumps there and forgets what has been seen.
    /// Without, it goes on as it was, and `run` must have the timeline that it had. If `run` is
    /// ready, so must `pinned` be.
    void show(Run run, std::optional<Run> pinned, const ViewOptions& view,
              const std::optional<Stop>& at);

    /// These return the runs as they may be seen, without their secrets.
    const Run& run() const { return m_run; }
    const std::optional<Run>& pinned() const { return m_pinned; }
    bool hasSecret() const { return m_run.isSecret() || (m_pinned && m_pinned->isSecret()); }

    bool hasSecretEnd() const { return m_run.isReady() && revealsAt(end()); }

    bool canShow(Why why) const { return ui::canShow(why, m_run, m_pinned); }
    /// Returns false if every way to answer would give a secret away.
    bool canAskWhy() const { return canShow(Why::oneCard) || !hasSecret(); }
    Why why() const { return whyShown(m_view, m_run, m_pinned); }

    /// Returns the moment to draw. When moves pass too fast to animate, its picture changes at most
    /// three times a second.
    Moment moment() const;
    const Playhead& drawnPlayhead() const { return m_drawn; }

    /// Returns the instant that playback has reached.
    const Playhead& playhead() const { return m_at; }

    /// Returns where the cards are, or where Next or Previous is taking them.
    Stop place() const;

    /// Returns the step number whose order is reported to the user. While Next or Previous is
    /// running, this is the step at which it will end, unless that is a secret end.
    Count step() const
    {
        return m_run.isReady() ? std::min(sharedStep(), m_run.end()) : sharedStep();
    }

    /// Returns the same as step(), but goes on counting after the deck has stopped, while a deck
    /// that it is compared with still plays. It is always within span().
    const Count& sharedStep() const { return std::min(comingStep(), m_furthest); }

    /// Returns a range of at most a million steps around the playhead.
    const StepSpan& span() const { return m_span; }

    /// Returns the last step that can be reached, which may be the end of the pinned deck. The run
    /// must be ready.
    Count end() const;

    /// Returns whether the cards keep the colours of their packets when they arrive at this step.
    bool isWovenAt(const Count& step) const { return std::ranges::count(m_woven, step) > 0; }
    bool restsAt(const Stop& stop) const
    {
        return m_run.isReady() && !m_isMoving && m_at == clampedPlayheadAt(stop);
    }
    bool isPlaying() const { return m_playing; }
    bool isMoving() const { return m_isMoving; }

    /// Pauses if playing. Otherwise plays to the end, or to the end of the round if the routine is
    /// random.
    void togglePlay();
    void next();
    void previous();
    void first() { goTo(0); }
    void last();

    /// Jumps to `step` without animation, but no further than Last goes.
    void goTo(const Count& step);

    /// Puts the cards at an instant, as play would show it, but no further than Last goes.
    void seek(const Playhead& at);

    /// These return whether Next and Previous have anything to do.
    bool canGoOn() const;
    bool canGoBack() const { return m_at != Playhead{} || m_isMoving; }

    /// Jumps to the end of `round`. If that is beyond the cycle count, jumps to the earlier round
    /// that has the same order.
    void goToRound(const Count& round);

    /// Animates to an instant in the move being shown. With `woven`, the cards keep the colours of
    /// their packets after that move.
    void glideTo(const Playhead& target, bool woven = false);

    /// Animates to a stop, as Next does if it is near and as Shuffle does if it is far.
    void playTo(const Stop& stop);

    /// Animates from the start of `moves` to their end if there are only a few. Otherwise jumps to
    /// their end.
    void playThrough(const StepSpan& moves);

    /// Sets the speed as a multiple of the normal speed. If `speed` is empty, playback speeds up
    /// through the middle moves, as Pace::homecoming describes.
    void setSpeed(std::optional<double> speed);
    void setReducedMotion(bool reduced) { m_reducedMotion = reduced; }

Q_SIGNALS:
    void moved();
    /// Emitted when a deck has been played home, and its count is no longer secret.
    void revealed();

private:
    const Count& comingStep() const { return m_playing ? m_drawn.step : m_target.step; }
    Playhead clampedPlayheadAt(const Stop& stop) const;
    void jumpTo(const Stop& stop);
    void tick();
    void tickRings();
    void startMotion();
    void rest(Playhead at);
    void publish();
    void chooseDrawn(bool racing);
    void announce();
    void keepSecrets();
    void stepTo(const Playhead& target);
    void updateSpan();
    Playhead steppingFrom(bool forwards);
    StepTargets stepTargets() const
    {
        return {*m_run.timeline(), m_view.stepBy, m_view.turtleAndHare};
    }

    /// Returns whether arriving at `step` would bring home a deck whose count is secret.
    bool revealsAt(const Count& step) const;

    /// Returns the furthest step that Last and Go To can reach. If an end is secret or the routine
    /// is random, that is only as far as has been played.
    Count furthestStep() const;

    Clock& m_clock;
    Run m_run;
    std::optional<Run> m_pinned;
    ViewOptions m_view;
    std::optional<double> m_speed;
    bool m_reducedMotion = false;

    Playhead m_at;
    Playhead m_target;
    Playhead m_drawn;
    Playhead m_origin; ///< Where the current motion began. m_originTime is when it began.
    Seconds m_originTime{};
    Seconds m_drawnTime{};
    Pace m_pace;
    bool m_byCard = false; ///< True if the cards were last moved one at a time.
    bool m_isMoving = false;
    bool m_playing = false;
    Count m_furthest; ///< The last step that the user has seen.
    StepSpan m_span;
    std::vector<Count> m_woven;
    double m_inRings = 0;
    Seconds m_ringsTime{}; ///< When m_inRings was last brought up to date.
};

} // namespace faro::ui
