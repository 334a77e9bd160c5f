#pragma once

#include <faro/move.h>

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <stop_token>
#include <vector>

namespace faro::detail {

/// A step that a route may take.
struct RouteStep {
    Move move;
    unsigned repeats = 1;
    Permutation sources;
    Permutation destinations;
};

/// Every different step that these moves make of a deck, each by its fewest moves. Empty if they
/// would take more than `bytes`.
std::optional<std::vector<RouteStep>> routeSteps(std::span<const Move> kinds, Position size,
                                                 std::size_t bytes, const std::stop_token& stop);

/// With the hashes that each side of the search keeps for them.
inline std::size_t bytesOfSteps(std::size_t steps, Position size)
{
    return steps * (sizeof(RouteStep) + 2 * (sizeof(Position) + sizeof(std::uint64_t)) * size);
}

} // namespace faro::detail
