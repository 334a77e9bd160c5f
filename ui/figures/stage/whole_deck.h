#pragma once

#include "stage/stage_layout.h"

#include <optional>
#include <vector>

namespace faro::ui {

/// A card and the place where it is drawn.
struct PlacedCard {
    Index card = 0;
    Pose pose;
    Packet packet = topHalf;
    Index source = 0;   ///< The card's position before the move.
    double covered = 0; ///< The width at its right that the next card of a ribbon hides.
    /// The width at its left in which a ribbon's card has its label. It changes smoothly.
    double labelWidth = 0;

    QRectF inSight() const { return pose.box.adjusted(0, 0, -covered, 0); }
};

/// The layout of every card in the deck at one moment.
class WholeDeck {
public:
    WholeDeck(const Frame& frame, const MoveProgress& progress, const Track& track);

    /// Returns, from back to front, each card that starts or ends its move between the x
    /// coordinates `left` and `right`. The cost follows their number, so the cards should be wide
    /// enough to see.
    std::vector<PlacedCard> cardsBetween(double left, double right) const;

    /// Returns the card that is at `position` before the move, placed where it is now.
    PlacedCard cardFrom(Index position) const;

    /// Returns the current move's motion, or null if the deck is at rest.
    const Motion* motion() const { return m_motion ? &*m_motion : nullptr; }

private:
    /// Lays the cards out for a move that is made of exchanges.
    void makeSwaps(const MoveProgress& progress);

    /// Lays the cards out for a deal that puts every other card under the deck.
    void dealDownAndUnder();

    /// Returns the card at `position` as if no other card covered it.
    PlacedCard uncovered(Index position) const;

    Snapshot m_before;
    std::optional<AnimatedMove> m_move;
    Track m_track;
    std::optional<Motion> m_motion;
    /// The poses, indexed by position before the move. Only makeSwaps and dealDownAndUnder fill it.
    std::vector<Pose> m_poses;
};

/// Returns the path of the card that starts at `source`.
CardPath pathOf(const AnimatedMove& move, Index source);

} // namespace faro::ui
