#pragma once

#include <faro/types.h>

#include <QImage>
#include <QRectF>

#include <algorithm>
#include <cmath>
#include <span>
#include <vector>

class QPainter;

namespace faro::ui {

/// Equal cells in a line.
struct CellLine {
    QRectF first;
    double pitch = 0; ///< From one cell to the next; negative goes left.
    Position count = 0;

    QRectF cell(Position index) const { return first.translated(pitch * index, 0); }

    /// The indexes [begin, end) of the cells that may touch `area`.
    std::pair<Position, Position> within(const QRectF& area) const;
};

/// Draws cells by writing pixels, which is some twenty times faster than QPainter for thousands of
/// them. Its cost follows the pixels covered, however many cells there are.
class CellCanvas {
public:
    CellCanvas(const QPainter& painter, const QRectF& area, const QColor& background);

    /// `colorOf(index)` gives an opaque colour, or 0 for a cell that is not there.
    template <class ColorOf>
    void fill(const CellLine& line, const ColorOf& colorOf)
    {
        const CellLine pixels = inPixels(line);
        if (pixels.first.width() < 1.5)
            sample(pixels, colorOf);
        else
            fillSpans(pixels, colorOf);
    }

    void paint(QPainter& painter) const;

private:
    struct Span {
        int begin = 0;
        int end = 0;
        QRgb color = 0;
    };

    struct Sample {
        int x = 0;
        Position index = 0;
    };

    CellLine inPixels(const CellLine& line) const;
    QRgb* row(int y) { return reinterpret_cast<QRgb*>(m_image.scanLine(y)); }
    int clampX(double x) const { return static_cast<int>(std::clamp(x, 0.0, m_extent.width())); }
    int clampY(double y) const { return static_cast<int>(std::clamp(y, 0.0, m_extent.height())); }

    template <class ColorOf>
    void fillSpans(const CellLine& line, const ColorOf& colorOf)
    {
        const double gap = line.first.width() >= 6 ? 1 : 0;
        constexpr double half =
            0.5001; // So that an edge at just a half rounds alike on both sides.
        const auto [begin, end] = line.within({{}, m_extent});
        m_spans.clear();
        for (Position index = begin; index < end; ++index) {
            const QRectF cell = line.cell(index);
            if (const QRgb color = colorOf(index); color != 0)
                m_spans.push_back(
                    {clampX(cell.left() + half), clampX(cell.right() + half - gap), color});
        }
        writeSpans(clampY(line.first.top() + half), clampY(line.first.bottom() + half - gap));
    }

    void writeSpans(int top, int bottom);

    /// Each pixel shows the cell under one point of it. That point has a fixed jitter, because
    /// evenly spaced samples of a shuffled deck show patterns that are not there.
    template <class ColorOf>
    void sample(const CellLine& line, const ColorOf& colorOf)
    {
        const QRectF whole = line.first.united(line.cell(line.count - 1));
        for (int y = clampY(whole.top()), end = clampY(whole.bottom() + 1); y < end; ++y) {
            QRgb* const pixels = row(y);
            for (const auto& [x, index] : samplesOf(line, whole, y)) {
                if (const QRgb color = colorOf(index); color != 0)
                    pixels[x] = color;
            }
        }
    }

    /// The pixels of row `y` that show a cell of `line`, which covers `whole`.
    std::span<const Sample> samplesOf(const CellLine& line, const QRectF& whole, int y);

    double m_scale; ///< Pixels to one of the painter's units.
    QPointF m_origin;
    QSizeF m_extent;
    QImage m_image;
    std::vector<Span> m_spans;
    std::vector<Sample> m_samples;
};

} // namespace faro::ui
