#pragma once

#include "figure.h"

namespace faro::ui {

/// Draws the reason for the cycle count, in type that grows with the room, beside the chord
/// diagram. An export also has a title above them, and the notes beneath.
class WhyFigure : public Figure {
public:
    Follows follows() const override { return Follows::steps; }
    void paint(QPainter& painter, const Frame& frame, const Viewport& viewport) const override;
    QString describe(const Frame& frame) const override;
    Hit hitTest(QPointF point, const Frame& frame, const Viewport& viewport) const override;
};

} // namespace faro::ui
