#pragma once

#include "paint/theme.h"

#include <QRectF>
#include <QString>

class QPainter;

namespace faro::ui {

struct Axis {
    double low = 0;
    double high = 1;
    QString title;
    bool whole = true; ///< True if the ticks fall only on whole numbers.
};

/// The axes of a plot. They map values to points, and draw the grid, ticks and titles for `area`.
struct Axes {
    static constexpr double bottomRoom = 38;

    QRectF area;
    Axis x;
    Axis y;

    QPointF point(double xValue, double yValue) const
    {
        return {area.left() + (xValue - x.low) / (x.high - x.low) * area.width(),
                area.bottom() - (yValue - y.low) / (y.high - y.low) * area.height()};
    }

    double xValueAt(double left) const
    {
        return x.low + (left - area.left()) / area.width() * (x.high - x.low);
    }

    /// Draws the axes, with the y axis's title `leftRoom` to the left of the area.
    void paint(QPainter& painter, const Theme& theme, double leftRoom) const;
};

/// Returns the smallest number that is at least `rough` and is 1, 2 or 5 times a power of ten.
double tickInterval(double rough);

} // namespace faro::ui
