#pragma once

#include "paint/blank_card.h"

#include <QRectF>

class QPainter;

namespace faro::ui {

/// Returns true if cards that are `pitch` apart have room for the deck's labels.
bool cardsHaveLabels(const Frame& frame, double pitch);

/// Returns the card width at which the deck's labels fit comfortably.
double easyCardWidth(const Frame& frame);

/// Draws a number or a name in the middle of a card's body, at the largest size that suits the
/// deck.
void paintPlainFace(QPainter& painter, const Frame& frame, const QRectF& body, const QString& label,
                    QRgb ink);

/// Writes the card's stack number, if it shows one, on the foot of `box`.
void paintStackNumber(QPainter& painter, const Frame& frame, Index card, const QRectF& box);

/// Draws a card that is seen whole.
void paintCard(QPainter& painter, const Frame& frame, Index card, const CardLook& look);

/// Returns true if a tile of this size has room for the deck's labels.
bool tilesHaveLabels(const Frame& frame, QSizeF tile);

/// Draws a tile, which is a small flat card with its label. `color` is the colour of the card's
/// starting position, and `fade` is how far that is mixed with the panel's.
void paintTile(QPainter& painter, const Frame& frame, Index card, const QRectF& box, QRgb color,
               double fade = 0);

/// Draws the gold ring round a marked card. A tall card also gets a notch at its top.
void paintMarkRing(QPainter& painter, const Theme& theme, const QRectF& box);

/// Draws the ring round the check card.
void paintCheckRing(QPainter& painter, const Theme& theme, const QRectF& box);

/// Draws the ring round the followed card. A point of a plot gets a circle.
void paintFollowRing(QPainter& painter, const Theme& theme, const QRectF& box);

} // namespace faro::ui
