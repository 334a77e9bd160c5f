#pragma once

#include "paint/band.h"
#include "stage/move_progress.h"

#include <optional>

namespace faro::ui {

/// The space that a band has for animating a move. The packets separate sideways, and then pass
/// each other in an upper and a lower lane, so that neither goes through the other.
struct Lanes {
    double gap = 0;   ///< How far two packets part.
    double shift = 0; ///< The distance from the middle of the band to the middle of an outer lane.
    /// A lane's height, as a fraction of the band's. It is 1 for cards, which keep their size.
    double scale = 1;
    double mostOpening =
        gap; ///< How far the first packet and the last may part, if there are many.
    /// How far the cards may go beyond the band. Where that is too little, they close up instead.
    double roomLeft = mostOpening;
    double roomRight = mostOpening;
};

/// Where one card goes in a move, with which packet, and in which turn. A card's turn is its place
/// in the order of moving.
struct CardPath {
    Index fromSlot = 0;
    Index toSlot = 0;
    Packet packet = topHalf;
    Index turn = 0;
    /// The slot in the middle of the pile to which the card is dealt, if the move makes piles.
    std::optional<Index> pileSlot{};
};

/// Where a card is on its path at one moment.
struct Pose {
    QRectF box;
    /// True once the card is laid out by its destination instead of its source.
    bool arrived = false;
    bool inFlight = false;
};

/// Computes where the cards are during one move, as a pure function of the progress. The whole
/// deck, the close-up and the small pictures of the phases all use it.
class Motion {
public:
    /// `turns` is the number of turns in the move. Each path's turn is counted from 0.
    Motion(const Band& band, const Lanes& lanes, const MoveStyle& style,
           const MoveProgress& progress, DeckSize turns, bool byCard);

    Pose poseOf(const CardPath& path) const;
    /// Returns the pose of a card that is being swapped. `lifted` is how far it has moved into its
    /// packet's lane, and `carried` is how far it has travelled along the lane, each from 0 to 1.
    Pose swappedPose(const CardPath& path, double lifted, double carried) const;

    /// Returns how many turns have been taken, with a fraction for one that is under way.
    double turnsTaken() const { return m_turnsTaken; }

    /// Returns a card's pose in a down-under deal. `before` and `after` are its places in the hand
    /// before and after the top card goes down or under. An empty place means that the card is on
    /// the table. `part` is how far the top card has gone, from 0 to 1.
    Pose handPose(const CardPath& path, std::optional<Index> before, std::optional<Index> after,
                  double part) const;

    /// Returns the rectangle of a slot while the deck is lifted to be dealt from.
    QRectF liftedSlot(Index slot) const { return inLane(m_band.boxOf(slot), -1, m_opening); }

private:
    /// Takes a progress that has already been reversed if the move undoes a deal.
    Motion(const Band& band, const Lanes& lanes, const MoveStyle& style,
           const MoveProgress& progress, double turns, double atOnce);

    /// Returns `box` moved `amount` of the way into a lane. `side` is −1 for the top lane and 1 for
    /// the bottom lane. If there are more than two lanes, they lie between those two.
    QRectF inLane(const QRectF& box, double side, double amount, int lanes = 2) const;
    /// Returns how far sideways a card goes as the packets part.
    double partingOf(Index slot, const Packet& packet) const;
    Pose packetPose(const CardPath& path) const;
    Pose dealtPose(const CardPath& path) const;

    Band m_band;
    Lanes m_lanes;
    MoveStyle m_style;
    double m_opening;
    double m_rising;
    double m_sliding;
    double m_closing;
    bool m_undoesDeal; ///< If true, the move is shown as the deal with time running backwards.
    double m_turns;
    double m_pause;  ///< The fraction of a turn that passes before the card moves.
    double m_atOnce; ///< The number of cards that are moving at the same time.
    double m_turnsTaken;
};

/// The fraction of a turn that a search spends looking for the card.
inline constexpr double searchShare = 0.6;

} // namespace faro::ui
