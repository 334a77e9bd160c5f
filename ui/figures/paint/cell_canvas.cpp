#include "paint/cell_canvas.h"

#include <QPaintEngine>
#include <QPainter>

#include <new>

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

void CellCanvas::paint(QPainter& painter) const
{
    painter.drawImage(QRectF(m_origin, QSizeF(m_size) / m_scale), m_image);
}

} // namespace faro::ui
