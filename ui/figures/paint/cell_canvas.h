#pragma once

#include "paint/band.h"

#include <QImage>
#include <QRectF>

#include <algorithm>
#include <span>

class QPainter;

namespace faro::ui {

/// Draws small rectangles by writing pixels, which is many times faster than QPainter for thousands
/// of them.
class CellCanvas {
public:
    CellCanvas(const QPainter& painter, const QRectF& area, const QColor& background);

    void fill(const QRectF& cell, QRgb color)
    {
        const int left = columnAt(cell.left());
        const int right = columnAt(cell.right());
        for (int y = rowAt(cell.top()), end = rowAt(cell.bottom()); y < end; ++y) {
            const auto row = m_pixels.begin() + std::ptrdiff_t{y} * m_size.width();
            std::fill(row + left, row + right, color);
        }
    }

    /// Fills consecutive slots of a band, one for each colour, faster than calling `fill` for each.
    /// `first` is the first slot, and must be at the top of a column.
    void fillSlots(const Band& band, Index first, std::span<const QRgb> colors);

    void paint(QPainter& painter) const;

private:
    /// The offset for rounding. It is slightly more than 0.5, so that an edge exactly halfway
    /// across a pixel rounds the same way for the cells on both sides of it.
    static constexpr double half = 0.5001;

    int columnAt(double x) const
    {
        return static_cast<int>(
            std::clamp<double>((x - m_origin.x()) * m_scale + half, 0, m_size.width()));
    }

    int rowAt(double y) const
    {
        return static_cast<int>(
            std::clamp<double>((y - m_origin.y()) * m_scale + half, 0, m_size.height()));
    }

    double m_scale; ///< The number of pixels in one of the painter's units.
    QPointF m_origin;
    QSize m_size;
    QImage m_image;
    std::span<QRgb> m_pixels;
};

} // namespace faro::ui
