#pragma once

#include <faro/types.h>

#include <QRgb>

#include <array>

namespace faro::ui {

/// The colours that mark where each card started.
enum class Ramp { blueToRed, darkToLight };

/// A straight line in RGB from the first card to the last, rounding down.
QRgb rampColor(Ramp ramp, Card card, Position size);

/// The ramp for cards drawn as small cells, in 256 shades. It adds lightness along the way,
/// because specks of equally dark blue and red vibrate.
class CellColors {
public:
    CellColors(Ramp ramp, Position size);

    /// Each shade mixed with `amount`, from 0 to 1, of `color`.
    CellColors tinted(QRgb color, double amount) const;

    QRgb operator()(Card card) const { return m_shades[(card * m_scale) >> 32]; }

private:
    std::array<QRgb, 256> m_shades{};
    std::uint64_t m_scale; ///< Shades a card, in units of 2⁻³².
};

} // namespace faro::ui
