#pragma once

#include "figure.h"

namespace faro::ui {

/// Draws the chord diagram with its caption. An export also has a title, and the notes beside it.
class CyclesFigure : public Figure {
public:
    void paint(QPainter& painter, const Frame& frame, const Viewport& viewport) const override;
    QString describe(const Frame& frame) const override;
    Hit hitTest(QPointF point, const Frame& frame, const Viewport& viewport) const override;
};

} // namespace faro::ui
