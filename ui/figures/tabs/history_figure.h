#pragma once

#include "figure.h"

namespace faro::ui {

/// Draws a row of cards for each step, with each card in the colour of its starting position. It
/// reads only the rows that are in view. The viewport's scroll position counts from the first step
/// of the frame's span. Its pages are the crib sheet.
class HistoryFigure : public Figure {
public:
    static constexpr double padding = 6;
    static constexpr double firstRowTop = 20; ///< The ruler is above the first row.

    Follows follows() const override { return Follows::steps; }

    void paint(QPainter& painter, const Frame& frame, const Viewport& viewport) const override;
    QString describe(const Frame& frame) const override;
    Hit hitTest(QPointF point, const Frame& frame, const Viewport& viewport) const override;
    ZoomRange zoomRange(const Frame& frame, QSizeF size) const override;
    std::optional<QPointF> locateFollowed(const Frame& frame,
                                          const Viewport& viewport) const override;

    double heightFor(const Frame& frame, double width, double most) const override;

    RowCount rowCount(const Frame& frame, QSizeF size) const override;
    int pageCount(const Frame& frame, QSizeF room) const override;
    PrintedPage page(const Frame& frame, QSizeF room, int index) const override;

    /// Returns the height of a row. Rows shrink a little if that lets them all fit.
    static double rowHeight(const Frame& frame, QSizeF size);
};

} // namespace faro::ui
