#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

// The two ways to write the numbers of `permute`: as the new order of the old positions, "5 2 4 1
// 3", or as cycles, "(1 4 3 5)". Positions count from 1.
namespace faro::detail {

/// Returns whether `text` starts with cycles that stand for `permute` without that word.
bool startsWithCycles(std::string_view text);

/// Takes either form from the start of `text`, and returns the new order. The result is empty if
/// neither is there. Throws InputError if the cycles repeat a position, or read two ways.
std::vector<std::int64_t> takeOrder(std::string_view& text);

/// Throws InputError, naming a position, unless the order has each number from 1 to its length
/// once.
void checkIsOrder(std::span<const std::int64_t> order);

/// Returns the order in whichever form is shorter.
std::string orderText(std::span<const std::int64_t> order);

} // namespace faro::detail
