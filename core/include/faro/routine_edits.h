#pragma once

#include <faro/routine.h>

// Each edit leaves the other steps' groups, repeats and comments as they were typed. An index
// counts the routine's outermost steps from 0. Each throws InputError for an index that is not
// there, or if the routine would have no move or too many.
namespace faro {

/// With the steps of `more` before the one at `index`, or after the last.
Routine withStepsInserted(const Routine& routine, std::size_t index, const Routine& more);

/// A comment goes too only if it follows the step on a line that holds no other.
Routine withoutStep(const Routine& routine, std::size_t index);

/// Of a repeat or a group, only the last move goes.
Routine withoutLastMove(const Routine& routine);

} // namespace faro
