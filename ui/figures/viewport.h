#pragma once

#include <QRectF>

namespace faro::ui {

/// The part of a figure that can be magnified.
struct ZoomRange {
    QRectF area;
    double most = 1;
    bool vertical = true; ///< If not, zooming only stretches it sideways.
};

/// How much room a figure has, and which part of it is in view.
struct Viewport {
    QSizeF size{};
    double zoom = 1;
    QPointF pan{};     ///< The part of the content, from 0 to 1, that lies left of and above view.
    double scroll = 0; ///< In rows, for a figure that is a list.

    /// Where the whole of the magnified content lies.
    QRectF content(const ZoomRange& range) const;

    /// Keeps what is at `anchor` in its place.
    Viewport zoomed(const ZoomRange& range, double factor, QPointF anchor) const;

    /// StepTargets at the content's edges.
    Viewport dragged(const ZoomRange& range, QPointF distance) const;
};

} // namespace faro::ui
