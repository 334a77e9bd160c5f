#pragma once

#include "figure.h"

namespace faro::ui {

/// Draws the animated stage: a heading with the running count, the deck in its row or its
/// rings, and a key to the colours. A pinned deck is drawn above it.
class StageFigure : public Figure {
public:
    /// `reserved` is the width to leave empty at the right of the heading.
    explicit StageFigure(double reserved = 0) : m_reserved(reserved) {}

    Follows follows() const override { return Follows::motion; }
    void paint(QPainter& painter, const Frame& frame, const Viewport& viewport) const override;
    QString describe(const Frame& frame) const override;
    Hit hitTest(QPointF point, const Frame& frame, const Viewport& viewport) const override;
    ZoomRange zoomRange(const Frame& frame, QSizeF size) const override;
    double heightFor(const Frame& frame, double width, double most) const override;
    std::optional<QPointF> locateFollowed(const Frame& frame,
                                          const Viewport& viewport) const override;

private:
    double m_reserved;
};

} // namespace faro::ui
