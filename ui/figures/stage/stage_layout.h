#pragma once

#include "stage/motion.h"
#include "viewport.h"

#include <optional>

namespace faro::ui {

inline constexpr double stageFooterHeight = 28;

/// The three ways to draw a row of cards, from the fewest cards to the most.
enum class DeckLook {
    cards,    ///< Whole cards, side by side.
    ribbon,   ///< Cards that overlap, with a strip of each in sight.
    sideView, ///< The deck from its side, with a word on its edge.
};

/// A band, together with the lanes that its cards move in and the space for its ruler.
struct Track {
    Band band; ///< For a ribbon, the slots are the strips that are in sight at rest.
    Lanes lanes;
    QRectF ruler{};
    DeckLook look = DeckLook::cards;
    double cardWidth = 0; ///< The width of a whole card in a ribbon.

    /// Returns the rectangle that the cards fill at rest.
    QRectF extent() const
    {
        return band.box.adjusted(0, 0, look == DeckLook::ribbon ? cardWidth - band.pitch() : 0, 0);
    }
};

/// Where the parts of the stage lie. The layout does not depend on the playhead, so nothing shifts
/// during playback.
struct StageLayout {
    QRectF heading;
    QRectF caption; ///< Empty while two decks are compared.
    QRectF deck;    ///< The area that can be zoomed.
    Track whole{};
    QRectF closeUpPanel{};
    /// Present only if the whole deck would be unreadable in one row, and there is room.
    std::optional<Track> closeUp{};
    QRectF footer{};

    /// Returns all the room between the heading and the footer.
    QRectF table() const { return deck | closeUpPanel; }
};

StageLayout stageLayout(const Frame& frame, const Viewport& viewport);

/// Returns the layout of the deck that is pinned above the other on a stage of this size.
StageLayout pinnedLayout(const Frame& pinned, QSizeF size);

ZoomRange stageZoomRange(const Frame& frame, QSizeF size);

} // namespace faro::ui
