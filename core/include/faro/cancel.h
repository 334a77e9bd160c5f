#pragma once

#include <exception>
#include <stop_token>

namespace faro {

/// Thrown out of long work whose stop token has been triggered.
class Cancelled : public std::exception {
public:
    const char* what() const noexcept override { return "Cancelled."; }
};

inline void throwIfCancelled(const std::stop_token& stop)
{
    if (stop.stop_requested())
        throw Cancelled();
}

} // namespace faro
