#pragma once

#include "paint/theme.h"

#include <vector>

namespace faro::ui {

/// A palette of at most 255 colours chosen for the stage: the ramps, the packets' colours, greys,
/// and the blends of these that fading and antialiasing produce. A general-purpose palette would
/// make the cards grainy.
class GifPalette {
public:
    explicit GifPalette(const Theme& theme);

    const std::vector<QRgb>& colors() const { return m_colors; }
    std::uint8_t indexOf(QRgb color) const { return m_nearest[binOf(color)]; }

private:
    /// Returns an index made of the top five bits of each channel.
    static std::size_t binOf(QRgb color)
    {
        return (color >> 9 & 0x7C00) | (color >> 6 & 0x3E0) | (color >> 3 & 0x1F);
    }

    std::vector<QRgb> m_colors;
    std::vector<std::uint8_t> m_nearest;
};

} // namespace faro::ui
