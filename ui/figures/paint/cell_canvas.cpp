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

/// A fixed hash of a pixel, from 0 to 65,535.
std::uint32_t jitter(int x, int y)
{
    const auto hash = static_cast<std::uint32_t>(x + (y << 15)) * 0x9E3779B1U;
    return ((hash ^ (hash >> 15)) * 0x85EBCA6BU) >> 16;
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
    if (m_image.isNull())
        throw std::bad_alloc();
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

std::span<const CellCanvas::Sample> CellCanvas::samplesOf(const CellLine& line, const QRectF& whole,
                                                          int y)
{
    const double level = y + jitter(-1, y) * 0x1p-16;
    if (level < whole.top() || level >= whole.bottom())
        return {};
    // Pixels are counted in units of 2⁻¹⁶, and cells in units of 2⁻³².
    const auto cellsPerPixel = static_cast<std::int64_t>(0x1p16 / std::abs(line.pitch));
    const auto start = static_cast<std::int64_t>(whole.left() * 0x1p16);
    const auto covered =
        static_cast<std::int64_t>(line.first.width() / std::abs(line.pitch) * 0x1p32) + 1;
    const auto past = std::uint64_t{line.count} << 32;
    const bool backwards = line.pitch < 0;
    const Position last = line.count - 1;
    Sample* next = m_samples.data();
    for (int x = clampX(whole.left()), end = clampX(whole.right() + 1); x < end; ++x) {
        const std::int64_t along = ((std::int64_t{x} << 16) + jitter(x, y) - start) * cellsPerPixel;
        const auto index = static_cast<Position>(along >> 32);
        *next = {x, backwards ? last - index : index};
        next += static_cast<std::uint64_t>(along) < past && (along & 0xFFFFFFFF) < covered ? 1 : 0;
    }
    return {m_samples.data(), next};
}

void CellCanvas::paint(QPainter& painter) const
{
    painter.drawImage(QRectF(m_origin, m_extent / m_scale), m_image);
}

} // namespace faro::ui
