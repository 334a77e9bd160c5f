#include "gif_palette.h"

#include "paint/suit_shape.h"

#include <algorithm>

namespace faro::ui {
namespace {

std::vector<QRgb> stageColors(const Theme& theme)
{
    const QRgb panel = theme.panel.rgb();
    const QRgb black = suitColor(Suit::spades);
    const QRgb red = suitColor(Suit::hearts);
    std::vector<QRgb> colors{panel,
                             topPacketColor,
                             bottomPacketColor,
                             black,
                             red,
                             theme.ink.rgb(),
                             theme.mutedInk.rgb(),
                             theme.good.rgb(),
                             theme.bad.rgb(),
                             theme.accent.rgb(),
                             theme.accentWash.rgb(),
                             0xFFF2C230};
    const auto blend = [&colors](QRgb from, QRgb to, int between) {
        for (int step = 1; step <= between; ++step)
            colors.push_back(mix(from, to, step / (between + 1.0)));
    };
    blend(panel, theme.ink.rgb(), 10);
    blend(panel, theme.good.rgb(), 4);
    blend(panel, theme.accent.rgb(), 3);
    for (const QRgb packet : {topPacketColor, bottomPacketColor}) {
        blend(packet, black, 6);
        blend(packet, red, 4);
        blend(packet, panel, 5);
    }
    for (const QRgb packet : {topPacketColor, bottomPacketColor}) {
        colors.push_back(inkOnPacket(packet));
        blend(packet, inkOnPacket(packet), 3);
    }
    constexpr int mostPackets = 13;
    for (int packet = 1; packet + 1 < mostPackets; ++packet)
        colors.insert(colors.end(), {packetColor(packet, mostPackets),
                                     inkOnPacket(packetColor(packet, mostPackets))});
    // Fifty shades include the eight of an eight-card deck exactly.
    for (Card shade = 0; shade < 50; ++shade)
        colors.push_back(rampColor(theme.ramp, shade, 50));
    for (Card shade = 0; shade < 15; ++shade) {
        blend(rampColor(theme.ramp, shade, 15), 0xFFFFFFFF, 5);
        if (theme.dark)
            blend(rampColor(theme.ramp, shade, 15), panel, 2);
    }
    return colors;
}

} // namespace

GifPalette::GifPalette(const Theme& theme) : m_colors(stageColors(theme)), m_nearest(1 << 15)
{
    for (int bin = 0; bin < 1 << 15; ++bin) {
        const auto distance = [bin](QRgb color) {
            const int red = qRed(color) - ((bin >> 10) * 8 + 4);
            const int green = qGreen(color) - ((bin >> 5 & 31) * 8 + 4);
            const int blue = qBlue(color) - ((bin & 31) * 8 + 4);
            return 3 * red * red + 4 * green * green + 2 * blue * blue;
        };
        m_nearest[static_cast<std::size_t>(bin)] = static_cast<std::uint8_t>(
            std::ranges::min_element(m_colors, {}, distance) - m_colors.begin());
    }
    // A colour of the palette is itself, and the first in a bin wins it.
    for (std::size_t index = m_colors.size(); index-- > 0;)
        m_nearest[binOf(m_colors[index])] = static_cast<std::uint8_t>(index);
}

} // namespace faro::ui
