#pragma once

#include <faro/types.h>

#include <functional>

namespace faro {

using Seed = std::uint64_t;

/// A source of random picks: given n, it returns one of 0 to n − 1.
using Picks = std::function<Position(Position)>;

/// The picks of one move of one round, both counted from 0. They are the same with every compiler
/// and in every release: xoshiro256** seeded through SplitMix64, with Lemire's unbiased draw.
Picks seededPicks(Seed seed, std::uint64_t round = 0, std::uint64_t move = 0);

} // namespace faro
