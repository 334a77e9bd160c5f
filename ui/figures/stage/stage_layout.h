#pragma once

#include "stage/motion.h"
#include "viewport.h"

#include <functional>
#include <vector>

namespace faro::ui {

/// A band, with room for its moves.
struct Track {
    Band band;
    Lanes lanes;
    QRectF ruler{};
};

/// Where the parts of the stage lie. It does not depend on the moment, so nothing shifts in play.
struct StageLayout {
    QRectF heading;
    QRectF caption;
    QRectF deck; ///< What can be zoomed.
    Track whole{};
    QRectF closeUpPanel{};
    std::optional<Track> closeUp{}; ///< Where one row of the whole deck could not be read.
    QRectF footer{};
};

StageLayout stageLayout(const Frame& frame, const Viewport& viewport);
ZoomRange stageZoomRange(const Frame& frame, QSizeF size);

/// A card, where it is drawn.
struct PlacedCard {
    Index card = 0;
    Pose pose;
    Packet packet = topHalf;
    double opacity = 1;
};

/// The whole deck at one progress.
class WholeDeck {
public:
    WholeDeck(const Frame& frame, const MoveProgress& progress, const Track& track);

    /// From back to front, each card that starts or ends its move between two values of x. It
    /// costs what is in view, however large the deck is.
    void forEachCard(double left, double right,
                     const std::function<void(const PlacedCard&)>& visit) const;

    /// The card that is at `position` before the move.
    PlacedCard cardFrom(Index position) const;

    /// Null at rest.
    const Motion* motion() const { return m_motion ? &*m_motion : nullptr; }

private:
    /// Lays the cards out for a move that is made of exchanges.
    void makeSwaps(const MoveProgress& progress);

    /// Likewise for a deal that puts every other card under the deck.
    void dealDownAndUnder();

    Band m_band;
    Snapshot m_before;
    std::optional<AnimatedMove> m_move;
    std::optional<Motion> m_motion;
    std::vector<Pose> m_poses; ///< By source. Empty unless one of those two has laid them out.
};

/// The part that the card from `source` takes in a move of the whole band.
CardPath pathOf(const AnimatedMove& move, const Band& band, Index source);

} // namespace faro::ui
