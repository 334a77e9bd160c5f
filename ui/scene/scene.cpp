#include "scene.h"

#include <QList>

#include <cstdint>
#include <utility>

namespace faro::ui {

QString checkedEdgeWord(std::string_view word)
{
    QString tidy = QString::fromUtf8(QByteArrayView(word)).simplified();
    if (tidy.toUcs4().size() > longestEdgeWord)
        throw InputError(message("The edge of a deck has room for %1 character(s).",
                                 std::uint64_t{longestEdgeWord}));
    return tidy;
}

Scene withPlan(Scene scene, Plan plan)
{
    ViewOptions& view = scene.view;
    if (plan.deck != scene.plan.deck)
        view.followed.reset();
    if (!plan.hasSameTimelineAs(scene.plan))
        view.litCycle.reset();
    // A panel that the user closed opens again for the next routine that grows a second step.
    if (view.stepsPanel == false && plan.routine().steps().size() == 1)
        view.stepsPanel.reset();
    scene.plan = std::move(plan);
    return scene;
}

} // namespace faro::ui
