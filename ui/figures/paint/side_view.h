#pragma once

#include "frame.h"
#include "paint/edge_word.h"
#include "paint/pixel_canvas.h"

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

namespace faro::ui {

/// Draws a deck from its side, in one row. Each card has the colour of its starting place, and
/// carries its slice of any word. A column of pixels is the mean of its cards, or of
/// a few of them if it has many, so the cost follows the pixels and not the deck.
class SideView {
public:
    /// `fade` is how far the colours are mixed with the panel's, from 0 to 1.
    SideView(QPainter& painter, const Frame& frame, double fade, const QString& word);

    /// Draws the `part` of a deck that fills `box`. With a `packetColor`, every card has that
    /// colour in place of its own.
    void draw(const Snapshot& order, const QRectF& box, const QRectF& part,
              std::optional<QRgb> packetColor = {});

private:
    /// Pixels side by side, as many as a tooth has on a sharp screen. Each has sixteen bits for a
    /// channel, in 256ths of a level.
    using Strip = std::array<std::uint64_t, 32>;

    struct Drawing;

    void addColumn(const Drawing& drawing, int x, std::size_t place);
    void writeStrip(PixelCanvas& canvas, int left) const;

    QPainter& m_painter;
    const Frame& m_frame;
    RampTable m_colors;
    std::shared_ptr<const EdgeWord> m_word; ///< Null if the deck has no word.
    /// For each line of the columns being drawn, how it differs from the line above. A card then
    /// costs only as much as its slice has edges, however tall the deck is.
    std::vector<Strip> m_changes;
};

/// Draws a deck that fills `box` from its side, as far as it lies in `clip`.
void paintSideView(QPainter& painter, const Frame& frame, const Snapshot& order, const QRectF& box,
                   const QRectF& clip, double fade = 0, const QString& word = {});

} // namespace faro::ui
