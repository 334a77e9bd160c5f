#pragma once

#include <faro/routine.h>

// Each edit leaves the other steps' groups, repeats and comments as they were typed. An index
// counts the routine's outermost steps from 0. Each throws InputError for an index that is not
// there, or if the routine would have no move or too many.
namespace faro {

/// With the steps of `more` before the one at `index`, or after the last.
Routine withStepsInserted(const Routine& routine, std::size_t index, const Routine& more);

/// With `more` made after so many moves. A step that this falls inside is split, and rounds past
/// the first are written out. A move that follows its like becomes a repeat of it.
Routine withStepsAfterMoves(const Routine& routine, std::size_t moves, const Routine& more);

/// With other steps in place of one, `repeats` times over. An unchanged `comment` stays as it was
/// typed.
Routine withStepChanged(const Routine& routine, std::size_t index, const Routine& body,
                        std::size_t repeats, std::string_view comment);

/// The step takes its comments along, and ends up at index `to`.
Routine withStepMoved(const Routine& routine, std::size_t index, std::size_t to);

/// A comment goes too only if it follows the step on a line that holds no other.
Routine withoutStep(const Routine& routine, std::size_t index);

} // namespace faro
