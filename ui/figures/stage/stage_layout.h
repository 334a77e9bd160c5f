#pragma once

#include "stage/columns.h"
#include "stage/motion.h"

#include <optional>

namespace faro::ui {

inline constexpr double stageFooterHeight = 24;
/// Under One card, the room that the bracket and its words take above the deck's area.
inline constexpr double countingBracketHeight = 31;

/// A band, together with the lanes that its cards move in and the space for its ruler.
struct Track {
    Band band; ///< Its slots are the columns, and its height is that of a card at rest.
    Lanes lanes;
    QRectF ruler{}; ///< The place for a ruler, which is not used where History has one.
    DeckLook look = DeckLook::cards;

    /// Returns a card's rectangle, given that of its slot.
    QRectF cardIn(QRectF slot) const
    {
        slot.setWidth(slot.width() * (look == DeckLook::ribbon ? ribbonCardColumns : 1));
        return slot;
    }

    /// Returns the rectangle that the cards fill at rest.
    QRectF extent() const { return band.box | cardIn(band.boxOf(band.size - 1)); }
};

/// Where the parts of the stage lie. The layout does not depend on the playhead, so nothing shifts
/// during playback.
struct StageLayout {
    QRectF heading;
    QRectF caption; ///< Empty while two decks are compared.
    QRectF deck;    ///< The area in which the whole deck moves.
    Track whole{};
    QRectF closeUpPanel{};
    /// Present only if the whole deck would be unreadable in one row, and there is room.
    std::optional<Track> closeUp{};
    QRectF footer{}; ///< It may be empty.

    /// Returns all the room between the heading and the footer.
    QRectF table() const { return deck | closeUpPanel; }
};

StageLayout stageLayout(const Frame& frame, const Viewport& viewport);

/// Returns the layout of the deck that is pinned above the other on a stage of this size.
StageLayout pinnedLayout(const Frame& pinned, QSizeF size);

/// Returns the height at which the stage has just room for its lanes.
double stageHeight(const Frame& frame, double width);

} // namespace faro::ui
