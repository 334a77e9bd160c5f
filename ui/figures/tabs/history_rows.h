#pragma once

#include "frame.h"
#include "paint/band.h"

class QPainter;

// The parts of a row that History and the crib sheet share.
namespace faro::ui {

/// Lays the deck out in `box` as tiles or, if they could not have labels, as seen from its side.
Band bandOfRow(const Frame& frame, const QRectF& box);

/// Draws the cards that lie within `clip`. A tile is drawn whole if its middle is there. `isPale`
/// is for cards that are still to come.
void paintRowOfCards(QPainter& painter, const Frame& frame, const Snapshot& order, const Band& band,
                     const QRectF& clip, bool isPale = false);

/// Rings the cards within `clip` that are marked or followed.
void paintRingsOfRow(QPainter& painter, const Frame& frame, const Snapshot& order, const Band& band,
                     const QRectF& clip);

} // namespace faro::ui
