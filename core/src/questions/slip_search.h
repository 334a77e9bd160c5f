#pragma once

#include <faro/slip.h>

#include <cstdint>

namespace faro::detail {

/// A search stops at this many explanations. A card or two can fit tens of thousands.
inline constexpr std::size_t mostFound = 100;

inline std::uint64_t searchWork(const Deck& deck, std::size_t moves)
{
    return (moves + 1) * deck.size() * deck.size();
}

/// Returns the explanations of `saw` by exactly the moves of `routine` that have the fewest slips.
/// `mostSlips` is 0, 1 or 2. Throws as diagnose does.
std::vector<Explanation> explain(const Deck& deck, const Routine& routine, const Target& saw,
                                 std::size_t mostSlips, const std::stop_token& stop);

} // namespace faro::detail
