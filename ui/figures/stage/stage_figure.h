#pragma once

#include "figure.h"
#include "stage/stage_grid.h"

namespace faro::ui {

/// The animation: a title, the deck, a caption, and a key to the colours.
class StageFigure : public Figure {
public:
    static constexpr double margin = 16;
    static constexpr double headerHeight = 52;

    /// `reserved` is the width at the right of the header that the title keeps clear of.
    explicit StageFigure(double reserved = 0) : m_reserved(reserved) {}

    void paint(QPainter& painter, const Frame& frame, const Viewport& viewport) const override;
    QString describe(const Frame& frame) const override;
    Hit hitTest(QPointF point, const Frame& frame, const Viewport& viewport) const override;
    ZoomRange zoomRange(const Frame& frame, QSizeF size) const override;
    std::optional<QPointF> locateFollowed(const Frame& frame,
                                          const Viewport& viewport) const override;

    /// `frame` has a timeline.
    StageGrid grid(const Frame& frame, const Viewport& viewport) const;

private:
    double m_reserved;
};

} // namespace faro::ui
