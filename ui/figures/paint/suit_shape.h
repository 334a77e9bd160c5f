#pragma once

#include <faro/deck.h>

#include <QPointF>
#include <QRgb>

class QPainter;

namespace faro::ui {

/// Returns the suit's red or black, which is dark enough to read on either packet's colour.
QRgb suitColor(Suit suit);

/// Draws a suit symbol as a shape, because fonts differ and some show the suits as emoji. A
/// negative `height` draws it upside down.
void paintSuit(QPainter& painter, Suit suit, QPointF center, double height);

} // namespace faro::ui
