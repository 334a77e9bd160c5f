#pragma once

#include "stage/stage_layout.h"

namespace faro::ui {

/// An enlarged view of a few cards at one moment, for a deck that is too dense to read. At rest it
/// shows the top of the deck, or the followed card and its neighbours. During a move it shows the
/// cards that the move brings together at that place, or that an unweave separates from there.
struct CloseUp {
    std::vector<PlacedCard> cards{};
    /// The positions in the deck, before the move, of the cards that take part, in ascending order.
    std::vector<Index> sources{};
    /// The position in the deck of the first card, when the cards lie side by side.
    Index first = 0;
    /// The x coordinate of the gap between two packets that are far apart in the deck.
    std::optional<double> gapAt{};
};

CloseUp closeUpOf(const Frame& frame, const MoveProgress& progress, const Track& track);

/// Returns the position that a dragged card would take if it were dropped at `point`, which may be
/// over the whole deck or over the close-up.
Index positionNear(const Frame& frame, const StageLayout& layout, QPointF point);

} // namespace faro::ui
