#include "paint/ramp.h"

#include "paint/theme.h"

namespace faro::ui {

QRgb rampColor(Ramp ramp, Card card, Position size)
{
    const QRgb first = ramp == Ramp::blueToRed ? 0x122CF8 : 0x23185E;
    const QRgb last = ramp == Ramp::blueToRed ? 0xF92015 : 0x9BF0A0;
    const auto channel = [card, span = std::int64_t{size} - 1](int a, int b) {
        return static_cast<int>((a * (span - card) + b * std::int64_t{card}) / span);
    };
    return qRgb(channel(qRed(first), qRed(last)), channel(qGreen(first), qGreen(last)),
                channel(qBlue(first), qBlue(last)));
}

CellColors::CellColors(Ramp ramp, Position size) : m_scale((m_shades.size() << 32) / size)
{
    const auto shades = static_cast<Position>(m_shades.size());
    for (Position shade = 0; shade < shades; ++shade) {
        const double along = shade / (shades - 1.0);
        QRgb color = rampColor(ramp, shade, shades);
        if (ramp == Ramp::blueToRed)
            color = mix(mix(color, 0x101A55, 0.45 * (1 - along)), 0xFFE2B8, 0.55 * along * along);
        m_shades[shade] = color;
    }
}

CellColors CellColors::tinted(QRgb color, double amount) const
{
    CellColors result = *this;
    for (QRgb& shade : result.m_shades)
        shade = mix(shade, color, amount);
    return result;
}

} // namespace faro::ui
