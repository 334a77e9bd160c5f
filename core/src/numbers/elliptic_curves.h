#pragma once

#include <cstdint>
#include <optional>

namespace faro::detail {

/// Returns a proper divisor of an odd composite `number`, found by Lenstra's elliptic-curve method.
/// A product of two 32-bit primes takes tens of microseconds. The result is empty if no curve finds
/// a divisor, as happens for the square of a prime.
std::optional<std::uint64_t> divisorByCurves(std::uint64_t number);

} // namespace faro::detail
