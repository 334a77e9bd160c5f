#pragma once

#include <cstdint>
#include <optional>

namespace faro::detail {

/// A proper divisor of an odd composite `number`, by Lenstra's method. It takes tens of
/// microseconds for two 32-bit primes. Empty if no curve finds one, as for the square of a prime.
std::optional<std::uint64_t> divisorByCurves(std::uint64_t number);

} // namespace faro::detail
