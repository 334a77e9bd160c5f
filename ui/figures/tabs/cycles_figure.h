#pragma once

#include "figure.h"

namespace faro::ui {

/// The positions on a circle, with a chord from each to where one round takes its card. A large
/// deck shows a sample of the chords, in which doubling draws a cardioid.
class CyclesFigure : public Figure {
public:
    Follows follows() const override { return Follows::steps; }
    void paint(QPainter& painter, const Frame& frame, const Viewport& viewport) const override;
    bool showsAnswer(const Frame& frame) const override { return !frame.routine.isRandom(); }
    QString describe(const Frame& frame) const override;
    Hit hitTest(QPointF point, const Frame& frame, const Viewport& viewport) const override;

    double heightFor(const Frame& /*frame*/, double width, double /*most*/) const override
    {
        return width;
    }
};

} // namespace faro::ui
