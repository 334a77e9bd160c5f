#pragma once

#include <QRectF>

namespace faro::ui {

/// The part of a figure that can be magnified.
struct ZoomRange {
    QRectF area;
    double most = 1;
    bool vertical = true; ///< If false, zooming only stretches the area sideways.
};

/// How much room a figure has, and which part of it is in view.
struct Viewport {
    QSizeF size{};
    double zoom = 1;
    /// The fractions of the content, from 0 to 1, that lie to the left of the view and above it.
    QPointF pan{};
    double scroll = 0; ///< The scroll position in rows, for a figure that is a list.

    /// Returns the rectangle of the whole magnified content, including what is out of view.
    QRectF content(const ZoomRange& range) const;

    /// Returns this viewport zoomed by `factor`, keeping the content at `anchor` in place.
    Viewport zoomed(const ZoomRange& range, double factor, QPointF anchor) const;

    /// Returns this viewport with its content dragged by `distance`. It stops at the edges of the
    /// content.
    Viewport dragged(const ZoomRange& range, QPointF distance) const;
};

} // namespace faro::ui
