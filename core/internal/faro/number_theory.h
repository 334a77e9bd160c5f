#pragma once

#include <cstdint>
#include <vector>

namespace faro {

struct PrimePower {
    std::uint64_t prime = 0;
    unsigned exponent = 0;

    std::uint64_t value() const;
    bool operator==(const PrimePower&) const = default;
};

/// The factors of `number`, by rising prime; none for 0 and 1. Microseconds for most numbers, and
/// under a tenth of a millisecond on average for the hardest, a product of two 32-bit primes.
std::vector<PrimePower> factorize(std::uint64_t number);

/// The least k ≥ 1 for which 2^k ≡ 1. Throws InputError if `modulus` is even.
std::uint64_t orderOfTwo(std::uint64_t modulus);

} // namespace faro
