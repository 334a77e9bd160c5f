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
    bool whole = true; ///< Its ticks are whole numbers.
};

/// A plot's frame: it maps values to points, and draws the grid, ticks and titles round `area`.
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

    /// The y title stands `leftRoom` to the left of the area.
    void paint(QPainter& painter, const Theme& theme, double leftRoom) const;
};

/// The least of 1, 2, 5, 10, 20, … and their tenths that is at least `rough`.
double roundStep(double rough);

} // namespace faro::ui
