#pragma once

#include <faro/routine.h>

// Each function returns an edited copy of a routine, in which the other routine steps keep their
// groups, repeats and comments as they were typed. An index counts the outermost routine steps from
// 0. Each function throws InputError if an index is out of range, or if the result would have no
// moves or too many.
namespace faro {

/// Inserts the routine steps of `more` before the one at `index`, or at the end if `index` is one
/// past the last.
Routine withStepsInserted(const Routine& routine, std::size_t index, const Routine& more);

/// Inserts `more` after the first `moves` moves. If that point is inside a routine step, the
/// routine step is split. If it is beyond the first round, the rounds up to it are written out. A
/// move inserted after an equal move becomes a repeat of that move.
Routine withStepsAfterMoves(const Routine& routine, std::size_t moves, const Routine& more);

/// Replaces the routine step at `index` with `body`, repeated `repeats` times. If `comment` is
/// unchanged, it stays as it was typed.
Routine withStepChanged(const Routine& routine, std::size_t index, const Routine& body,
                        std::size_t repeats, std::string_view comment);

/// Moves the routine step at `index`, with its comments, so that it ends up at index `to`.
Routine withStepMoved(const Routine& routine, std::size_t index, std::size_t to);

/// Removes the routine step at `index`. A comment is removed with it only if the comment follows it
/// on a line that holds no other routine step.
Routine withoutStep(const Routine& routine, std::size_t index);

/// Stored files may hold cycles such as "(12)(34)", which the parser refuses. There they stand for
/// cards that stay in place. Returns `text` with those written as "(1)(2)…(34)", the same move.
std::string withCyclesSettled(std::string_view text);

} // namespace faro
