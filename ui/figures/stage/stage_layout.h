#pragma once

#include "stage/motion.h"
#include "viewport.h"

#include <functional>
#include <vector>

namespace faro::ui {

/// A band, together with the lanes that its cards move in and the space for its ruler.
struct Track {
    Band band;
    Lanes lanes;
    QRectF ruler{};
};

/// Where the parts of the stage lie. The layout does not depend on the playhead, so nothing shifts
/// during playback.
struct StageLayout {
    QRectF heading;
    QRectF caption;
    QRectF deck; ///< The area that can be zoomed.
    Track whole{};
    QRectF closeUpPanel{};
    /// Present only if the whole deck would be unreadable in one row.
    std::optional<Track> closeUp{};
    QRectF footer{};
};

StageLayout stageLayout(const Frame& frame, const Viewport& viewport);
ZoomRange stageZoomRange(const Frame& frame, QSizeF size);

/// A card and the place where it is drawn.
struct PlacedCard {
    Index card = 0;
    Pose pose;
    Packet packet = topHalf;
    double opacity = 1;
};

/// The layout of every card in the deck at one moment.
class WholeDeck {
public:
    WholeDeck(const Frame& frame, const MoveProgress& progress, const Track& track);

    /// Calls `visit`, from back to front, for each card that starts or ends its move between the x
    /// coordinates `left` and `right`. The cost depends on the number of cards in view, and not on
    /// the size of the deck.
    void forEachCard(double left, double right,
                     const std::function<void(const PlacedCard&)>& visit) const;

    /// Returns the card that is at `position` before the move, placed where it is now.
    PlacedCard cardFrom(Index position) const;

    /// Returns the current move's motion, or null if the deck is at rest.
    const Motion* motion() const { return m_motion ? &*m_motion : nullptr; }

private:
    /// Lays the cards out for a move that is made of exchanges.
    void makeSwaps(const MoveProgress& progress);

    /// Lays the cards out for a deal that puts every other card under the deck.
    void dealDownAndUnder();

    Band m_band;
    Snapshot m_before;
    std::optional<AnimatedMove> m_move;
    std::optional<Motion> m_motion;
    /// The poses, indexed by position before the move. Only makeSwaps and dealDownAndUnder fill it.
    std::vector<Pose> m_poses;
};

/// Returns the path of the card that starts at `source`, in a band that holds the whole deck.
CardPath pathOf(const AnimatedMove& move, const Band& band, Index source);

} // namespace faro::ui
