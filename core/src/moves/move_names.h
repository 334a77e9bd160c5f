#pragma once

#include "moves/move_table.h"

// The names of the moves, as people write them.
namespace faro::detail {

/// Removes a move's name from the start of `text`, and returns its row; null if there is none. The
/// name may have spaces, hyphens or neither, a plural, and words such as "faro". The x of "outx4"
/// is left.
const MoveRow* takeMoveName(std::string_view& text);

/// Why `text`, which begins with a letter, does not begin with a move, and what may have been
/// meant.
Message whyNotAMove(std::string_view text);

} // namespace faro::detail
