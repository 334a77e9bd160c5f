#pragma once

#include <faro/routine.h>

#include <cstdint>
#include <stop_token>
#include <vector>

namespace faro {

/// The least number of rounds, at least 1, that brings every card home. One perfect shuffle is
/// counted by the order of 2, at any size; any other routine from its cycles, in linear time.
/// Throws InputError past a limit.
Count cycleCount(DeckSize size, const Routine& routine = {}, const std::stop_token& stop = {});

/// The same number, found with no theory: it shuffles a deck until the deck is back. Costs size ×
/// moves × the result.
std::uint64_t cycleCountByShuffling(Position size, const Routine& routine = {},
                                    const std::stop_token& stop = {});

/// Every even size whose cycle count is `count`, ascending. Throws InputError unless that is from 1
/// to limits::listedCount.
std::vector<DeckSize> sizesWithCount(std::uint64_t count, Lead lead = Lead::top);

} // namespace faro
