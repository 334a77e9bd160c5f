#pragma once

#include "frame.h"
#include "viewport.h"

#include <QString>

#include <cmath>

class QPainter;

namespace faro::ui {

/// What is at a point of a figure: its name, and what a click on it chooses.
struct Hit {
    QString text{};
    std::optional<Card> card{};
    std::optional<Count> step{};
    std::optional<DeckSize> size{};
};

/// A picture of a Frame. It keeps no state that changes, so the screen and every export share it.
class Figure {
public:
    virtual ~Figure() = default;

    /// Draws over a background of the theme's panel colour, in the painter's font family.
    virtual void paint(QPainter& painter, const Frame& frame, const Viewport& viewport) const = 0;

    /// For those who cannot see it.
    virtual QString describe(const Frame& frame) const = 0;

    virtual Hit hitTest(QPointF point, const Frame& frame, const Viewport& viewport) const = 0;

    virtual ZoomRange zoomRange(const Frame& /*frame*/, QSizeF /*size*/) const { return {}; }

    /// The height that shows all of it, squeezed towards `most` if need be.
    virtual double heightFor(const Frame& /*frame*/, double width, double /*most*/) const
    {
        return std::round(width * 0.42);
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
