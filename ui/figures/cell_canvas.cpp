#include "cell_canvas.h"

#include <QPaintEngine>
#include <QPainter>

namespace faro::ui {
namespace {

double pixelsPerUnit(const QPainter& painter)
{
    // A vector picture has no pixels of its own, and may be looked at closely.
    const bool isRaster = painter.paintEngine()->type() == QPaintEngine::Raster;
    return isRaster ? painter.deviceTransform().m11() : 2;
}

} // namespace

std::pair<Position, Position> CellLine::within(const QRectF& area) const
{
    if (first.bottom() < area.top() || first.top() > area.bottom())
        return {};
    const double a = (area.left() - first.right()) / pitch;
    const double b = (area.right() - first.left()) / pitch;
    const auto clamped = [this](double index) {
        return static_cast<Position>(std::clamp(index, 0.0, static_cast<double>(count)));
    };
    return {clamped(std::ceil(std::min(a, b))), clamped(std::max(a, b) + 1)};
}

CellCanvas::CellCanvas(const QPainter& painter, const QRectF& area, const QColor& background)
    : m_scale(pixelsPerUnit(painter)),
      m_origin(QPointF((area.topLeft() * m_scale).toPoint()) / m_scale),
      m_extent((area.size() * m_scale).toSize().expandedTo({1, 1})),
      m_image(m_extent.toSize(), QImage::Format_RGB32),
      m_samples(static_cast<std::size_t>(m_image.width()))
{
    m_image.fill(background);
}

CellLine CellCanvas::inPixels(const CellLine& line) const
{
    return {{(line.first.topLeft() - m_origin) * m_scale, line.first.size() * m_scale},
            line.pitch * m_scale,
            line.count};
}

void CellCanvas::writeSpans(int top, int bottom)
{
    for (int y = top; y < bottom; ++y) {
        QRgb* const pixels = row(y);
        for (const Span& span : m_spans)
            std::fill(pixels + span.begin, pixels + span.end, span.color);
    }
}

void CellCanvas::paint(QPainter& painter) const
{
    painter.drawImage(QRectF(m_origin, m_extent / m_scale), m_image);
}

} // namespace faro::ui
