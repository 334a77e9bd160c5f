#pragma once

#include "figure.h"

namespace faro::ui {

/// Draws a row of cards for each step, in the stage's columns. Each cell takes the colour of its
/// card's starting place when that card lands on the stage. It reads only the rows that are in
/// view. Its pages are the crib sheet.
class HistoryFigure : public Figure {
public:
    Follows follows() const override { return Follows::motion; }
    QRegion changedPart(const Frame& before, const Viewport& viewportBefore, const Frame& after,
                        const Viewport& viewport) const override;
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
};

} // namespace faro::ui
