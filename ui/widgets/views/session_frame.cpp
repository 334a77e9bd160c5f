#include "views/session_frame.h"

#include "common/application_setup.h"

namespace faro::ui {

Frame frameOf(const Session& session)
{
    const Playback& playback = session.playback();
    const Settings& settings = session.settings();
    return {.deck = session.plan().deck,
            .routine = session.plan().routine,
            .seed = session.plan().seed,
            .timeline = session.timeline(),
            .playhead = playback.picture(),
            .step = playback.step(),
            .counter = playback.playhead().step,
            .span = playback.span(),
            .followed = session.followed(),
            .litCycle = session.litCycle(),
            .byCard = playback.stepBy() == StepBy::card && !playback.isPlaying(),
            .findsCut = settings.turtleAndHare,
            .hideAnswer = settings.hideAnswer,
            .numberFromZero = settings.numberFromZero,
            .theme = currentTheme(settings.lightnessRamp ? Ramp::darkToLight : Ramp::blueToRed)};
}

} // namespace faro::ui
