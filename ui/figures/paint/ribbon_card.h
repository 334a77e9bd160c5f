#pragma once

#include "paint/blank_card.h"

namespace faro::ui {

/// How much of a card in a ribbon spread can be seen.
struct Overlap {
    double column = 0;  ///< The width at the left that is in sight at rest.
    double inSight = 0; ///< The width that the next card leaves uncovered now.
    double label = 0;   ///< The width in which the label stands, from `column` to the whole card's.
};

/// Draws a card that the next one may overlap, with a soft shadow. A number is as large as its room
/// allows, and a playing card has its index in the corner.
void paintRibbonCard(QPainter& painter, const Frame& frame, Index card, const CardLook& look,
                     const Overlap& overlap);

} // namespace faro::ui
