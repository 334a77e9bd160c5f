#pragma once

#include "frame.h"

#include <QRectF>

class QPainter;

namespace faro::ui {

/// The fraction of a card's height, at its foot, that always keeps the colour of the card's
/// starting position.
inline constexpr double footShare = 0.16;

/// How one card of the stage looks at one moment.
struct CardLook {
    QRectF box;
    double packetDepth = 0; ///< 0 for a card of the top packet, and 1 for one of the bottom packet.
    double packetTint = 0;  ///< 0 is the card's own colour, and 1 its packet's.
};

/// Returns true if cards that are `pitch` apart have room for the deck's labels.
bool cardsHaveLabels(const Frame& frame, double pitch);

/// Returns the card width at which the deck's labels fit comfortably.
double easyCardWidth(const Frame& frame);

/// Draws a card in the colour of its starting position. A playing card is white, and has that
/// colour only at its foot.
void paintCard(QPainter& painter, const Frame& frame, Index card, const CardLook& look);

/// Returns true if a tile of this size has room for the deck's labels.
bool tilesHaveLabels(const Frame& frame, QSizeF tile);

/// Draws a tile, which is a small flat card with its label. `color` is the colour of the card's
/// starting position.
void paintTile(QPainter& painter, const Frame& frame, Index card, const QRectF& box, QRgb color);

/// Draws the gold ring round a marked card. A tall card also gets a notch at its top.
void paintMarkRing(QPainter& painter, const Theme& theme, const QRectF& box);

/// Draws the ring round the followed card. A card only a few pixels across gets a circle.
void paintFollowRing(QPainter& painter, const Theme& theme, const QRectF& box);

} // namespace faro::ui
