#pragma once

#include <faro/routine.h>

namespace faro {

/// Computes the total variation distance from a fair shuffle after a number of riffles, by the
/// formula of Bayer and Diaconis. The calculation uses whole numbers, and rounds only once.
class RiffleDistance {
public:
    /// Takes quadratic time. Throws InputError if `size` exceeds limits::biasDeck.
    explicit RiffleDistance(DeckSize size, const std::stop_token& stop = {});

    double after(std::size_t riffles, const std::stop_token& stop = {}) const;

    /// Returns the distances after 1, 2, … riffles, until the distance is at most 0.005, which is
    /// as good as fair. It continues to `atLeast` riffles if that is more, treating an `atLeast`
    /// above 40 as 40.
    std::vector<double> curve(std::size_t atLeast, const std::stop_token& stop = {}) const;

private:
    std::vector<Count> m_eulerian; ///< The number of orders that have 1, 2, … rising sequences.
};

/// Returns K if the routine is `riffle*K`, and nothing otherwise.
std::optional<std::size_t> rifflesIn(const Routine& routine);

} // namespace faro
