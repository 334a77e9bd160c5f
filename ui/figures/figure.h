#pragma once

#include "frame.h"
#include "viewport.h"

#include <QRegion>
#include <QString>

#include <algorithm>
#include <cmath>
#include <functional>
#include <memory>

class QPainter;

namespace faro::ui {

/// Describes what lies at a point of a figure: the text of its tooltip, and the card, step number
/// or deck size that a click there selects.
struct Hit {
    QString text{};
    std::optional<Index> card{};
    std::optional<Count> step{};
    std::optional<DeckSize> size{};
};

/// How often a figure must be redrawn as the playhead moves: never, at each step, or continuously.
enum class Follows { nothing, steps, motion };

/// The rows that scroll, in a figure that has a row for each step.
struct RowCount {
    int all = 0;
    int inView = 0;
    int fixedAbove = 0; ///< The first rows, which do not scroll and are not among `all`.
};

/// One printed page. It has a heading and, below that, a drawing of `size` that is scaled to the
/// paper's width.
struct PrintedPage {
    QSizeF size;
    std::function<void(QPainter&)> paint;
    QString title{};
    QString subtitle{};
};

/// Draws a Frame. A figure has no mutable state, so the screen and every export can share one. It
/// may read anything from the frame. When reading is slow, the window paints the figure on a worker
/// thread.
class Figure {
public:
    virtual ~Figure() = default;

    virtual Follows follows() const { return Follows::nothing; }

    /// Returns true if the data that the figure was made with is enough to draw `frame`. Otherwise
    /// the view makes a new figure.
    virtual bool hasDataFor(const Frame& /*frame*/) const { return true; }

    /// Returns the part of the picture that differs between two frames of one scene and size.
    virtual QRegion changedPart(const Frame& /*before*/, const Viewport& /*viewportBefore*/,
                                const Frame& /*after*/, const Viewport& viewport) const
    {
        return QRect(QPoint(), viewport.size.toSize());
    }

    /// Draws the figure in the painter's font family. The caller has already filled the background
    /// with the theme's panel colour. What lies outside the painter's clip may be left out.
    virtual void paint(QPainter& painter, const Frame& frame, const Viewport& viewport) const = 0;

    /// Returns a description of the figure for screen readers.
    virtual QString describe(const Frame& frame) const = 0;

    virtual Hit hitTest(QPointF /*point*/, const Frame& /*frame*/,
                        const Viewport& /*viewport*/) const
    {
        return {};
    }

    virtual ZoomRange zoomRange(const Frame& /*frame*/, QSizeF /*size*/) const { return {}; }

    /// Returns the height needed to show the whole figure. If that exceeds `most`, the figure may
    /// squeeze its content to come closer to it.
    virtual double heightFor(const Frame& /*frame*/, double width, double /*most*/) const
    {
        return std::round(width * 0.42);
    }

    /// Returns the row counts of a figure that has a row for each step of the frame's span, and
    /// that the viewport scrolls. Other figures return zeros.
    virtual RowCount rowCount(const Frame& /*frame*/, QSizeF /*size*/) const { return {}; }

    /// Returns the number of printed pages. `room` is the space for the figure on each page, in
    /// pixels at 96 to the inch.
    virtual int pageCount(const Frame& /*frame*/, QSizeF /*room*/) const { return 1; }

    /// Returns one printed page, which may be painted for as long as the figure exists.
    virtual PrintedPage page(const Frame& frame, QSizeF room, int /*index*/) const
    {
        const QSizeF size(room.width(),
                          std::min(room.height(), heightFor(frame, room.width(), room.height())));
        return {size, [this, frame, size](QPainter& painter) {
                    paint(painter, frame, initialViewport(frame, size));
                }};
    }

    /// Returns the viewport in which the figure first appears.
    virtual Viewport initialViewport(const Frame& /*frame*/, QSizeF size) const { return {size}; }

    /// Returns the point at which the followed card is drawn, so that a zoomed view can keep the
    /// card in sight.
    virtual std::optional<QPointF> locateFollowed(const Frame& /*frame*/,
                                                  const Viewport& /*viewport*/) const
    {
        return {};
    }
};

} // namespace faro::ui
