#include "views/session_frame.h"

#include "common/application_setup.h"

namespace faro::ui {

Appearance appearanceOf(const Session& session)
{
    const Beneath tab = session.view().tab == "history" ? Beneath::history : Beneath::anotherTab;
    return {currentTheme(session.settings().lightnessRamp ? Ramp::darkToLight : Ramp::blueToRed),
            session.isPresenting() ? Output::presentation : Output::window,
            session.panesShown() == PanesShown::stage ? Beneath::nothing : tab};
}

Frame frameOf(const Session& session)
{
    const Playback& playback = session.playback();
    Frame frame{playback.run(), playback.pinned(), session.view(), playback.moment(),
                appearanceOf(session)};
    frame.followACard();
    return frame;
}

} // namespace faro::ui
