#pragma once

#include "stage/whole_deck.h"

#include <utility>

class QPainter;

// The bracket that holds the cards above the followed one. The frame must show One card.

namespace faro::ui {

/// Returns how far a card is faded for taking no part in the count, from 0 to 1. The cut fades the
/// cards that it takes away, and the spread brings the partners back.
double fadeOutsideBracket(const Frame& frame, const MoveProgress& progress, const PlacedCard& card);

/// Returns the x of the bracket's two ends.
std::pair<double, double> bracketEnds(const Frame& frame, const MoveProgress& progress,
                                      const WholeDeck& deck, const Track& track);

void paintCountingBracket(QPainter& painter, const Frame& frame, const MoveProgress& progress,
                          const WholeDeck& deck, const StageLayout& layout);

} // namespace faro::ui
