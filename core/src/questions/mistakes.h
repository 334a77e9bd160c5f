#pragma once

#include <faro/slip.h>

#include <cstdint>
#include <span>
#include <vector>

namespace faro::detail {

/// A slip before it is put into words. A search tries thousands, and tells only those that fit.
struct Fault {
    enum class Kind { miscut, miscounted, wovenIn, wovenOut, stuck, clump, leftOut, twice, atEnd };

    Kind kind;
    /// The cards that were taken and those that were meant, or the positions of two neighbours.
    std::int64_t first = 0;
    std::int64_t second = 0;
};

/// The moves that a performer may have made in place of one intended move.
struct Mistake {
    std::vector<Move> made;
    /// There are two faults if a faro was both miscut and woven the wrong way.
    std::vector<Fault> faults;
};

/// Returns the possible mistakes in the move at `index`. An index one past the last move stands for
/// the end of the routine, where two neighbouring cards may change places.
std::vector<Mistake> mistakesAt(std::span<const Move> moves, std::size_t index, Position size);

/// Puts a fault in the move at `index` into words. The slip's own index is left at 0.
Slip slipOf(const Fault& fault, std::span<const Move> moves, std::size_t index);

} // namespace faro::detail
