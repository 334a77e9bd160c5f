#include "paint/cell_canvas.h"

#include <QPaintEngine>
#include <QPainter>

#include <new>
#include <utility>
#include <vector>

namespace faro::ui {
namespace {

double pixelsPerUnit(const QPainter& painter)
{
    // A vector picture has no pixels of its own, and may be looked at closely.
    const bool isRaster = painter.paintEngine()->type() == QPaintEngine::Raster;
    return isRaster ? painter.deviceTransform().m11() : 2;
}

} // namespace

CellCanvas::CellCanvas(const QPainter& painter, const QRectF& area, const QColor& background)
    : m_scale(pixelsPerUnit(painter)),
      m_origin(QPointF((area.topLeft() * m_scale).toPoint()) / m_scale),
      m_size((area.size() * m_scale).toSize().expandedTo({1, 1})),
      m_image(m_size, QImage::Format_RGB32),
      m_pixels(reinterpret_cast<QRgb*>(m_image.bits()),
               static_cast<std::size_t>(m_image.sizeInBytes()) / sizeof(QRgb))
{
    if (m_image.isNull())
        throw std::bad_alloc();
    m_image.fill(background);
}

void CellCanvas::fillSlots(const Band& band, Index first, std::span<const QRgb> colors)
{
    std::vector<std::pair<int, int>> columns;
    for (Index slot = 0; slot < colors.size(); slot += band.rows) {
        const QRectF cell = band.slotBox(first + slot);
        columns.emplace_back(columnAt(cell.left()), columnAt(cell.right()));
    }
    // One line of pixels is drawn for each row of cells, and copied to the row's other lines.
    const auto lineAt = [this](int y) {
        return m_pixels.begin() + std::ptrdiff_t{y} * m_size.width();
    };
    for (Index row = 0; row < band.rows; ++row) {
        const int top = rowAt(band.slotBox(row).top());
        const int bottom = rowAt(band.slotBox(row).bottom());
        auto column = columns.begin();
        for (Index slot = row; top < bottom && slot < colors.size(); slot += band.rows, ++column)
            std::fill(lineAt(top) + column->first, lineAt(top) + column->second, colors[slot]);
        for (int y = top + 1; y < bottom; ++y)
            std::copy_n(lineAt(top), m_size.width(), lineAt(y));
    }
}

void CellCanvas::paint(QPainter& painter) const
{
    painter.drawImage(QRectF(m_origin, QSizeF(m_size) / m_scale), m_image);
}

} // namespace faro::ui
