#pragma once

#include <faro/types.h>

#include <QRgb>

#include <array>

namespace faro::ui {

/// The colours that mark where each card started.
enum class Ramp { blueToRed, darkToLight };

/// Returns a card's colour, interpolated linearly in RGB from the first card's colour to the last
/// card's, and rounded down.
QRgb rampColor(Ramp ramp, Index card, DeckSize size);

/// A look-up table of 256 shades of a ramp, for colouring thousands of cards quickly.
class RampTable {
public:
    RampTable(Ramp ramp, DeckSize size);

    /// Returns a copy in which each shade is mixed with `color`. `amount` is the share of `color`,
    /// from 0 to 1.
    RampTable faded(QRgb color, double amount) const;

    QRgb operator()(Index card) const { return m_shades[((card >> m_shift) * m_scale) >> 32]; }

private:
    std::array<QRgb, 256> m_shades{};
    /// The number of low bits dropped from a card's number, so that the arithmetic fits in 64 bits.
    int m_shift;
    std::uint64_t m_scale; ///< The number of shades per card, in units of 2⁻³².
};

} // namespace faro::ui
