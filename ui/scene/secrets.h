#pragma once

#include "run.h"

// All that Hide Answer means is decided here. Everything else is given runs that have been through
// keepSecret, and cannot show what those do not tell.
namespace faro::ui {

/// Makes the run's count and cycles secret if Hide Answer is on and the deck has not been played
/// home. `furthest` is the last step that the user has seen.
void keepSecret(Run& run, const ViewOptions& view, const Count& furthest);

/// Returns whether the step at which the run stops would tell its secret.
bool hasSecretEnd(const Run& run);

/// Returns whether answers that nobody has played for may be shown: the counts of other decks, as
/// in Sizes and the test table, and a worksheet's key.
bool showsUnplayedAnswers(const ViewOptions& view);

} // namespace faro::ui
