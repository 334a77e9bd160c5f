#pragma once

#include <faro/slip.h>

#include <span>
#include <vector>

namespace faro::detail {

/// The moves that a performer may have made in place of one intended move.
struct Mistake {
    std::vector<Move> made;
    /// There are two slips if a faro was both miscut and woven the wrong way.
    std::vector<Slip> slips;
};

/// Returns the possible mistakes in the move at `index`. An index one past the last move stands for
/// the end of the routine, where two neighbouring cards may change places.
std::vector<Mistake> mistakesAt(std::span<const Move> moves, std::size_t index, Position size);

} // namespace faro::detail
