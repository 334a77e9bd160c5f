#pragma once

#include <faro/slip.h>

#include <span>
#include <vector>

namespace faro::detail {

/// What may have been made in place of one move.
struct Mistake {
    std::vector<Move> made;
    std::vector<Slip> slips; ///< Two where a faro was both miscut and woven the wrong way.
};

/// For the move at `index`. One past the last stands for the end, where neighbours change places.
std::vector<Mistake> mistakesAt(std::span<const Move> moves, std::size_t index, Position size);

} // namespace faro::detail
