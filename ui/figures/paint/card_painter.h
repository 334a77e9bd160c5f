#pragma once

#include "frame.h"

#include <QRectF>

class QPainter;

namespace faro::ui {

/// How one card of the stage looks at one moment.
struct CardLook {
    QRectF box;
    double uncovered = 0;  ///< The width, from the left, that its neighbour leaves in view.
    double bottomness = 0; ///< 0 in the top packet's colour; 1 in the bottom's, with its mark.
};

/// A card with its packet's colour on the body and its starting place's on the foot.
void paintCard(QPainter& painter, const Frame& frame, Card card, const CardLook& look);

/// Whether a tile of this size has room for the deck's labels.
bool tilesHaveLabels(const Deck& deck, QSizeF tile);

/// A small flat card in its starting place's colour, labelled if there is room.
void paintTile(QPainter& painter, const Frame& frame, Card card, const QRectF& box, QRgb color);

/// The ring round the followed card. Round a speck, it is a circle.
void paintFollowRing(QPainter& painter, const Theme& theme, const QRectF& box);

} // namespace faro::ui
