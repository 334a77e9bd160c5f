#pragma once

#include "frame.h"
#include "paint/band.h"

class QPainter;

namespace faro::ui {

inline constexpr double rulerHeight = 17;

/// Draws a ruler in `strip` that numbers the band's first and last positions, and round-numbered
/// positions between them. If the band holds only part of the deck, `first` is the position at
/// which that part begins.
void paintRuler(QPainter& painter, const Frame& frame, const Band& band, const QRectF& strip,
                Index first = 0);

} // namespace faro::ui
