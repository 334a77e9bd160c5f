#include "why.h"

namespace faro::ui {

bool canShow(Why why, const Run& run, const std::optional<Run>& pinned)
{
    const Routine& routine = run.plan().routine();
    if (why == Why::oneCard)
        return !pinned && routine.isOnePerfectShuffle()
               && !routine.moves().front().perfect()->undone;
    return !routine.isRandom() && !run.isSecret() && !(pinned && pinned->isSecret());
}

Why whyShown(const ViewOptions& view, const Run& run, const std::optional<Run>& pinned)
{
    if (!view.why)
        return Why::off;
    const bool hasRings = canShow(Why::everyCard, run, pinned);
    if (canShow(Why::oneCard, run, pinned) && !(view.everyCard && hasRings))
        return Why::oneCard;
    return hasRings ? Why::everyCard : Why::off;
}

} // namespace faro::ui
