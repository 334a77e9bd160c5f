#include "paint/ramp.h"

#include "paint/theme.h"

#include <algorithm>
#include <bit>

namespace faro::ui {
namespace {

int bitsBeyondAMillion(DeckSize size)
{
    return std::max(0, 44 - std::countl_zero(size));
}

} // namespace

QRgb rampColor(Ramp ramp, Index card, DeckSize size)
{
    const QRgb first = ramp == Ramp::blueToRed ? 0x122CF8 : 0x23185E;
    const QRgb last = ramp == Ramp::blueToRed ? 0xF92015 : 0x9BF0A0;
    const int shift = bitsBeyondAMillion(size);
    const auto along = static_cast<int>(card >> shift);
    const auto span = static_cast<int>((size - 1) >> shift);
    const auto channel = [=](int a, int b) { return (a * (span - along) + b * along) / span; };
    return qRgb(channel(qRed(first), qRed(last)), channel(qGreen(first), qGreen(last)),
                channel(qBlue(first), qBlue(last)));
}

RampTable::RampTable(Ramp ramp, DeckSize size)
    : m_shift(bitsBeyondAMillion(size)),
      m_scale((std::uint64_t{255} << 32) / ((size - 1) >> m_shift) + 1)
{
    for (std::size_t shade = 0; shade < m_shades.size(); ++shade)
        m_shades[shade] = rampColor(ramp, shade, m_shades.size());
}

RampTable RampTable::faded(QRgb color, double amount) const
{
    RampTable result = *this;
    for (QRgb& shade : result.m_shades)
        shade = mix(shade, color, amount);
    return result;
}

} // namespace faro::ui
