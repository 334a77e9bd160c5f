#pragma once

#include <cstdlib>
#include <string>

namespace faro::fuzz {

/// Each fuzzer defines this. It gets the input decoded as a file would be, and may throw
/// InputError.
void read(const std::string& text);

inline void require(bool condition)
{
    if (!condition)
        std::abort();
}

/// What has been read must print, and read back the same. A refusal here is a finding.
template <class Check>
void requireRoundTrip(const Check& check)
{
    try {
        require(check());
    } catch (...) {
        std::abort();
    }
}

} // namespace faro::fuzz
