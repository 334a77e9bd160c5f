#pragma once

#include "figure.h"

namespace faro::ui {

/// Draws the positions on a circle, with a chord from each position to the one that its card
/// reaches after one round. For a large deck it draws a sample of the chords, which form a cardioid
/// if the shuffle doubles each position.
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
