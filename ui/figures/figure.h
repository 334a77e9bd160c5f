#pragma once

#include "frame.h"
#include "viewport.h"

#include <QString>

#include <algorithm>
#include <cmath>
#include <memory>

class QPainter;

namespace faro::ui {

/// What is at a point of a figure: its name, and what a click on it chooses.
struct Hit {
    QString text{};
    std::optional<Index> card{};
    std::optional<Count> step{};
    std::optional<DeckSize> size{};
};

/// How closely a picture keeps up with the playhead.
enum class Follows { nothing, steps, motion };

/// How a figure that is a list of steps fits its room.
struct RowCount {
    int all = 0;
    int inView = 0;
};

class Figure;

/// One sheet of paper: a heading, and under it the figure of a frame, scaled to the sheet's width.
struct Page {
    Frame frame;
    QSizeF size;
    QString title{};
    QString subtitle{};
    std::shared_ptr<const Figure> figure{}; ///< If another draws this page.
};

/// A picture of a Frame. It keeps no state that changes, so the screen and every export share it.
/// It reads whatever it likes from the frame. Where that is slow, the window paints it on a worker.
class Figure {
public:
    virtual ~Figure() = default;

    virtual Follows follows() const { return Follows::nothing; }

    /// Whether it gives the cycle count away, so that Hide Answer must cover it.
    virtual bool showsAnswer(const Frame& /*frame*/) const { return false; }

    /// Whether what it was made with serves for this frame. If not, its view makes it again.
    virtual bool covers(const Frame& /*frame*/) const { return true; }

    /// Draws over a background of the theme's panel colour, in the painter's font family.
    virtual void paint(QPainter& painter, const Frame& frame, const Viewport& viewport) const = 0;

    /// For those who cannot see it.
    virtual QString describe(const Frame& frame) const = 0;

    virtual Hit hitTest(QPointF /*point*/, const Frame& /*frame*/,
                        const Viewport& /*viewport*/) const
    {
        return {};
    }

    virtual ZoomRange zoomRange(const Frame& /*frame*/, QSizeF /*size*/) const { return {}; }

    /// The height that shows all of it, squeezed towards `most` if need be.
    virtual double heightFor(const Frame& /*frame*/, double width, double /*most*/) const
    {
        return std::round(width * 0.42);
    }

    /// For a figure with a row for each step of the frame's span, which the viewport scrolls.
    virtual RowCount rowCount(const Frame& /*frame*/, QSizeF /*size*/) const { return {}; }

    /// On sheets that have `room` for it, in pixels at 96 to the inch.
    virtual int pageCount(const Frame& /*frame*/, QSizeF /*room*/) const { return 1; }
    virtual Page page(const Frame& frame, QSizeF room, int /*index*/) const
    {
        return {
            frame,
            {room.width(), std::min(room.height(), heightFor(frame, room.width(), room.height()))}};
    }

    /// The viewport in which it first appears.
    virtual Viewport home(const Frame& /*frame*/, QSizeF size) const { return {size}; }

    /// Where the followed card is drawn, so that a zoomed view can keep it in sight.
    virtual std::optional<QPointF> locateFollowed(const Frame& /*frame*/,
                                                  const Viewport& /*viewport*/) const
    {
        return {};
    }
};

} // namespace faro::ui
