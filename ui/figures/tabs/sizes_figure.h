#pragma once

#include "figure.h"
#include "paint/axes.h"

#include <faro/doubling.h>

namespace faro::ui {

/// Plots the cycle count against the deck size for every even size up to ten million, and marks the
/// current deck. It plots in-shuffles if the routine is an in-shuffle, and otherwise out-shuffles.
/// For a shuffle in more piles, it plots the sizes up to a million that they divide.
class SizesFigure : public Figure {
public:
    /// Takes a few tenths of a second, so construct it on a worker thread.
    explicit SizesFigure(const Frame& frame = {}, const std::stop_token& stop = {});

    void paint(QPainter& painter, const Frame& frame, const Viewport& viewport) const override;
    bool hasDataFor(const Frame& frame) const override;
    QString describe(const Frame& frame) const override;
    Hit hitTest(QPointF point, const Frame& frame, const Viewport& viewport) const override;
    ZoomRange zoomRange(const Frame& frame, QSizeF size) const override;
    Viewport initialViewport(const Frame& frame, QSizeF size) const override;
    std::optional<QPointF> locateFollowed(const Frame& frame,
                                          const Viewport& viewport) const override;

private:
    double largestSize() const;
    Axes axes(const Frame& frame, const Viewport& viewport) const;

    CountsBySize m_counts;
};

} // namespace faro::ui
