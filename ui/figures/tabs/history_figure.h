#pragma once

#include "figure.h"

namespace faro::ui {

/// The way home: a row for each step, each card in the colour of its starting place. It needs only
/// the rows in view. The viewport's scroll counts from the frame's first step.
class HistoryFigure : public Figure {
public:
    static constexpr double padding = 6;
    static constexpr double firstRowTop = 20; ///< The ruler is above it.

    /// With `blank`, each row after the first has empty cards, to be filled in.
    explicit HistoryFigure(bool blank = false) : m_blank(blank) {}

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
    Page page(const Frame& frame, QSizeF room, int index) const override;

    /// Rows shrink a little if that lets them all fit.
    static double rowHeight(const Frame& frame, QSizeF size);

private:
    bool m_blank;
};

} // namespace faro::ui
