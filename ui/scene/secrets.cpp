#include "secrets.h"

namespace faro::ui {

void keepSecret(Run& run, const ViewOptions& view, const Count& furthest)
{
    const bool hasBeenHome = run.isReady() && furthest >= run.timeline()->lastStep();
    run.setSecret(view.hideAnswer && !run.plan().routine().isRandom() && !hasBeenHome);
}

bool hasSecretEnd(const Run& run)
{
    return run.isSecret() && !run.plan().endsAfterOneRound();
}

bool showsUnplayedAnswers(const ViewOptions& view)
{
    return !view.hideAnswer;
}

} // namespace faro::ui
