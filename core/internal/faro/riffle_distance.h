#pragma once

#include <faro/routine.h>

namespace faro {

/// The total variation from fair after some riffles, by the formula of Bayer and Diaconis. It is
/// worked in whole numbers, and rounded once.
class RiffleDistance {
public:
    /// Quadratic. Throws InputError past limits::biasDeck.
    explicit RiffleDistance(DeckSize size, const std::stop_token& stop = {});

    double after(std::size_t riffles, const std::stop_token& stop = {}) const;

    /// After 1, 2, … riffles: until the deck is as good as fair, and to `atLeast` if that is not
    /// far.
    std::vector<double> curve(std::size_t atLeast, const std::stop_token& stop = {}) const;

private:
    std::vector<Count> m_eulerian; ///< The orders with 1, 2, … rising sequences.
};

/// K, if the routine is `riffle*K`.
std::optional<std::size_t> rifflesIn(const Routine& routine);

} // namespace faro
