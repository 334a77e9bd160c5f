#pragma once

#include "figure.h"

namespace faro::ui {

/// Draws the stage with History beneath it, as the window has them, for an export.
class SheetFigure : public Figure {
public:
    void paint(QPainter& painter, const Frame& frame, const Viewport& viewport) const override;
    QString describe(const Frame& frame) const override;
    double heightFor(const Frame& frame, double width, double most) const override;
};

} // namespace faro::ui
