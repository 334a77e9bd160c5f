#include "views/session_frame.h"

#include "common/application_setup.h"

namespace faro::ui {

Frame frameOf(const Session& session)
{
    const Playback& playback = session.playback();
    const Settings& settings = session.settings();
    const Count& step = playback.drawnPlayhead().step;
    const bool binary = session.hasBinaryLabels() && hasBinaryLabels(session.plan().deck);
    Frame frame{.deck = session.plan().deck,
                .routine = session.plan().routine(),
                .seed = session.plan().seed,
                .timeline = session.timeline(),
                .marks = session.plan().marks,
                .repeatsUntilHome = session.plan().repeatsUntilHome,
                .ownStacks = session.myDecks().all(),
                .stackNumbers = session.stackNumbers(),
                .span = playback.span(),
                .keepsPacketColorsBefore = playback.isWovenAt(step),
                .keepsPacketColorsAfter = playback.isWovenAt(step + 1),
                .inRings = session.canShowRings() ? session.ringFlight().progress() : 0,
                .followed = session.followed(),
                .litCycle = session.litCycle(),
                .byCard = playback.stepBy() == StepBy::card && !playback.isPlaying()
                          && session.fitsInMemory(),
                .findsCut = settings.turtleAndHare,
                .hideAnswer = playback.hidesEnd(),
                .withholdsKey = settings.hideAnswer,
                .output = session.isPresenting() ? Output::presentation : Output::window,
                .edgeWord = settings.edgeWord,
                .numbering = {settings.numberFromZero || binary, binary},
                .theme =
                    currentTheme(settings.lightnessRamp ? Ramp::darkToLight : Ramp::blueToRed)};
    if (const auto& pinned = session.pinned()) {
        const Plan& plan = pinned->plan;
        frame.pinned =
            std::make_shared<const Frame>(Frame{.deck = plan.deck,
                                                .routine = plan.routine(),
                                                .seed = plan.seed,
                                                .timeline = pinned->timeline,
                                                .marks = plan.marks,
                                                .repeatsUntilHome = plan.repeatsUntilHome});
    }
    frame.goTo(playback.drawnPlayhead(), playback.sharedStep());
    return frame;
}

} // namespace faro::ui
