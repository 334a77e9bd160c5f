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

    /// As `fill` for each of a band's slots from `first`, which heads a column, but faster.
    void fillSlots(const Band& band, Index first, std::span<const QRgb> colors);

    void paint(QPainter& painter) const;

private:
    /// A little over a half, so that an edge at just a half rounds alike for the cells on its
    /// sides.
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

    double m_scale; ///< Pixels to one of the painter's units.
    QPointF m_origin;
    QSize m_size;
    QImage m_image;
    std::span<QRgb> m_pixels;
};

} // namespace faro::ui
