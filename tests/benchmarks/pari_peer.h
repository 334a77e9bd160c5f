#pragma once

#include <cstdint>

namespace faro::bench {

/// PARI's `znorder` of 2 modulo an odd number. It has a file to itself, as PARI's macros are many.
std::uint64_t pariOrderOfTwo(std::uint64_t modulus);

} // namespace faro::bench
