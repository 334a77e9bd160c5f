#pragma once

#include "frame.h"

#include <QRectF>

class QPainter;

namespace faro::ui {

/// The part of a card's height that never loses the colour of its starting place.
inline constexpr double footShare = 0.16;

/// How one card of the stage looks at one moment.
struct CardLook {
    QRectF box;
    double packetDepth = 0; ///< 0 for a card of the top packet, and 1 for one of the bottom packet.
    double packetTint = 0; ///< From 0 to 1: how far its own colour has sunk, to uncover its half's.
};

/// Whether cards this far apart have room for the deck's labels.
bool cardsHaveLabels(const Frame& frame, double pitch);

/// The width at which a card shows its label at ease.
double easyCardWidth(const Frame& frame);

/// A card in its starting place's colour; a playing card is white, with that as a foot.
void paintCard(QPainter& painter, const Frame& frame, Index card, const CardLook& look);

/// Whether a tile of this size has room for the deck's labels.
bool tilesHaveLabels(const Frame& frame, QSizeF tile);

/// A small flat card in its starting place's colour, with its label.
void paintTile(QPainter& painter, const Frame& frame, Index card, const QRectF& box, QRgb color);

/// The gold ring round a marked card, with a notch above a tall one.
void paintMarkRing(QPainter& painter, const Theme& theme, const QRectF& box);

/// The ring round the followed card. Round a speck, it is a circle.
void paintFollowRing(QPainter& painter, const Theme& theme, const QRectF& box);

} // namespace faro::ui
