#pragma once

#include "figure.h"
#include "paint/axes.h"

#include <faro/doubling.h>

namespace faro::ui {

/// The cycle count against the size, for every even size to ten million, with the present deck
/// marked. It shows in-shuffles if the routine is one, and otherwise out-shuffles.
class SizesFigure : public Figure {
public:
    /// Takes a few tenths of a second, so make it on a worker.
    explicit SizesFigure(const std::stop_token& stop = {});

    void paint(QPainter& painter, const Frame& frame, const Viewport& viewport) const override;
    bool showsAnswer(const Frame& /*frame*/) const override { return true; }
    QString describe(const Frame& frame) const override;
    Hit hitTest(QPointF point, const Frame& frame, const Viewport& viewport) const override;
    ZoomRange zoomRange(const Frame& frame, QSizeF size) const override;
    Viewport home(const Frame& frame, QSizeF size) const override;
    std::optional<QPointF> locateFollowed(const Frame& frame,
                                          const Viewport& viewport) const override;

private:
    Axes axes(const Frame& frame, const Viewport& viewport) const;

    CountsBySize m_counts;
};

} // namespace faro::ui
