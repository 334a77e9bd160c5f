#pragma once

#include <faro/playing_card.h>

#include <QRectF>

class QPainter;

namespace faro::ui {

/// The rank above its suit, from the top of `box`, in letters of `size`.
void paintIndex(QPainter& painter, const QRectF& box, PlayingCard face, double size);

/// The index, within the `uncovered` width at the left; and then the pips, or a court card's frame.
void paintPlayingFace(QPainter& painter, const QRectF& body, double uncovered, PlayingCard face);

} // namespace faro::ui
