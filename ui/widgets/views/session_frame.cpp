#include "views/session_frame.h"

#include "common/application_setup.h"
#include "lesson_view.h"

namespace faro::ui {

Appearance appearanceOf(const Session& session)
{
    const Beneath tab = session.view().tab == "history" ? Beneath::history : Beneath::anotherTab;
    return {currentTheme(session.settings().lightnessRamp ? Ramp::darkToLight : Ramp::blueToRed),
            session.isPresenting() ? Output::presentation : Output::window,
            session.panesShown() == PanesShown::stage ? Beneath::nothing : tab,
            session.isInLesson()};
}

Frame frameOf(const Session& session)
{
    const Playback& playback = session.playback();
    Frame frame{playback.run(), playback.pinned(), session.view(), playback.moment(),
                appearanceOf(session)};
    frame.followACard();
    return frame;
}

std::vector<ViewSpec> viewsOf(Session& session)
{
    std::vector<ViewSpec> all = views();
    if (session.isInLesson())
        all.insert(all.begin(),
                   lessonView(session.lesson().toSave(), session.lesson().state().page));
    return all;
}

} // namespace faro::ui
