#pragma once

#include <QByteArray>

#include <cstdlib>

namespace faro::fuzz {

/// Each fuzzer defines this. It may throw InputError.
void read(const QByteArray& bytes);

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
