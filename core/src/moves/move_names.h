#pragma once

#include "moves/move_table.h"

// Parses the names of the moves, as people write them.
namespace faro::detail {

/// Removes a move's name from the start of `text` and returns its row, or returns null if there is
/// no name. The parts of the name may be joined by spaces, hyphens or nothing. The name may be
/// plural, and may include words such as "faro". In "outx4", the "x4" is left in `text`.
const MoveRow* takeMoveName(std::string_view& text);

/// Returns a message that says why `text` does not begin with a move, and what may have been meant.
/// `text` must begin with a letter.
Message whyNotAMove(std::string_view text);

} // namespace faro::detail
