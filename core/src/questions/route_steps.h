#pragma once

#include <faro/move.h>

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <stop_token>
#include <vector>

namespace faro::detail {

/// One unit of a route: a single move, or a run of equal perfect shuffles.
struct RouteStep {
    Move move;
    unsigned repeats = 1;
    Permutation sources;
    Permutation destinations;
};

/// Returns every distinct route step that these kinds of move can make on a deck, each with the
/// fewest moves that make it. The result is empty if the route steps would need more memory than
/// `bytes`.
std::optional<std::vector<RouteStep>> routeSteps(std::span<const Move> kinds, Position size,
                                                 std::size_t bytes, const std::stop_token& stop);

/// Returns the memory that this many route steps need, including the hashes that each side of the
/// search keeps for them.
inline std::size_t bytesOfSteps(std::size_t steps, Position size)
{
    return steps * (sizeof(RouteStep) + 2 * (sizeof(Position) + sizeof(std::uint64_t)) * size);
}

} // namespace faro::detail
