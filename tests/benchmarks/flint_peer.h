#pragma once

#include <cstdint>

namespace faro::bench {

/// Returns the order of 2 modulo an odd number, from FLINT's factoring and powers on one word. It
/// has a file to itself, because FLINT defines many macros.
std::uint64_t flintOrderOfTwo(std::uint64_t modulus);

} // namespace faro::bench
