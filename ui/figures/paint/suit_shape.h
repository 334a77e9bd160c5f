#pragma once

#include <faro/deck.h>

#include <QPointF>
#include <QRgb>

class QPainter;

namespace faro::ui {

/// Red or black, dark enough to read on either packet's colour.
QRgb suitColor(Suit suit);

/// Drawn as a shape, since fonts differ and some make emoji of suits. A negative `height` stands it
/// on its head.
void paintSuit(QPainter& painter, Suit suit, QPointF center, double height);

} // namespace faro::ui
