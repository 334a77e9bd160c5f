#pragma once

#include "stage/stage_layout.h"

namespace faro::ui {

/// A few cards of a dense deck at one progress. At rest they are the top of the deck, or the
/// followed card and its neighbours. In a move they are those that it brings together there, or
/// parts.
struct CloseUp {
    std::vector<PlacedCard> cards{};
    std::vector<Index>
        sources{};   ///< Where those that take part are in the deck before the move, rising.
    Index first = 0; ///< The position of the first, when they lie side by side.
    std::optional<double> gapAt{}; ///< The x between two packets that are far apart in the deck.
};

CloseUp closeUpOf(const Frame& frame, const MoveProgress& progress, const Track& track);

/// The position, in the whole deck or its close-up, that a card let go at `point` would take.
Index positionNear(const Frame& frame, const StageLayout& layout, QPointF point);

} // namespace faro::ui
