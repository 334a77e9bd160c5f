#pragma once

#include <faro/types.h>

#include <QRgb>

#include <array>

namespace faro::ui {

/// The colours that mark where each card started.
enum class Ramp { blueToRed, darkToLight };

/// A straight line in RGB from the first card to the last, rounding down.
QRgb rampColor(Ramp ramp, Index card, DeckSize size);

/// The ramp in 256 shades, by look-up, for cards that come in thousands.
class RampTable {
public:
    RampTable(Ramp ramp, DeckSize size);

    /// Each shade mixed with `amount`, from 0 to 1, of `color`.
    RampTable faded(QRgb color, double amount) const;

    QRgb operator()(Index card) const { return m_shades[((card >> m_shift) * m_scale) >> 32]; }

private:
    std::array<QRgb, 256> m_shades{};
    int m_shift;           ///< The bits that a card loses, to keep the sums within a word.
    std::uint64_t m_scale; ///< Shades a card, in units of 2⁻³².
};

} // namespace faro::ui
