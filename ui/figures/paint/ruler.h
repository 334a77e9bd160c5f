#pragma once

#include "frame.h"
#include "paint/band.h"

class QPainter;

namespace faro::ui {

inline constexpr double rulerHeight = 17;

/// Numbers the band's first and last positions, and round ones between, within `strip`. The band
/// may hold only a part of the deck, which begins at `first`.
void paintRuler(QPainter& painter, const Frame& frame, const Band& band, const QRectF& strip,
                Index first = 0);

} // namespace faro::ui
