#pragma once

#include <faro/playing_card.h>

#include <QRectF>

class QPainter;

namespace faro::ui {

/// The rank above its suit, from the top of `box`, in letters of `size`.
void paintIndex(QPainter& painter, const QRectF& box, PlayingCard face, double size);

/// The index, and then the pips or a court card's frame. A slim card has the index alone.
void paintPlayingFace(QPainter& painter, const QRectF& body, PlayingCard face);

} // namespace faro::ui
