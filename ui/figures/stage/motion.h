#pragma once

#include "paint/band.h"
#include "stage/move_progress.h"

#include <optional>

namespace faro::ui {

/// The room that a band has for a move. Its packets part sideways, and pass in a lane above and a
/// lane below, so that neither goes through the other.
struct Lanes {
    double gap = 0;   ///< Between the parted packets.
    double shift = 0; ///< From the band's middle to a lane's.
    double scale = 1; ///< A lane's height, as a part of the band's.
};

/// One card's part in a move.
struct CardPath {
    Index fromSlot = 0;
    Index toSlot = 0;
    Packet packet = topHalf;
    Index turn = 0;
    std::optional<Index> pileSlot{}; ///< The middle of the pile that it is dealt to.
};

/// Where a card is, on its path.
struct Pose {
    QRectF box;
    double depth = 0;     ///< How far down the band its row is, from 0 to 1.
    bool arrived = false; ///< It is laid out by where it goes, and no longer by where it was.
    bool inFlight = false;
};

/// The cards' paths in one move, as a pure function of the progress. The whole deck, the close-up
/// and the phases' small pictures all use it.
class Motion {
public:
    /// The paths' turns count up to `turns`.
    Motion(const Band& band, const Lanes& lanes, const MoveStyle& style,
           const MoveProgress& progress, DeckSize turns, bool byCard);

    Pose poseOf(const CardPath& path) const;
    /// For a card that is being swapped: it is `lifted` into its half's lane, and `carried` along
    /// it.
    Pose swappedPose(const CardPath& path, double lifted, double carried) const;

    /// The cards that have gone down or under, with a fraction. Two go in each turn.
    double cardsTaken() const { return 2 * m_turnsTaken; }
    /// For a card between two places in the hand, while the top one goes down or under. With no
    /// place, it is on the table.
    Pose handPose(const CardPath& path, std::optional<Index> before,
                  std::optional<Index> after) const;

    /// Where a deal has the slot while the deck is dealt from.
    QRectF liftedSlot(Index slot) const { return inLane(m_band.slotBox(slot), -1, m_opening); }

private:
    /// With a progress that runs as the plain move's does.
    Motion(const Band& band, const Lanes& lanes, const MoveStyle& style,
           const MoveProgress& progress, double turns, double atOnce);

    /// `side` is −1 for the top lane and 1 for the bottom one. More lanes share the room of those
    /// two.
    QRectF inLane(const QRectF& box, double side, double amount, int lanes = 2) const;
    Pose packetPose(const CardPath& path) const;
    Pose dealtPose(const CardPath& path) const;

    Band m_band;
    Lanes m_lanes;
    MoveStyle m_style;
    double m_opening;
    double m_rising;
    double m_sliding;
    double m_closing;
    bool m_undoesDeal; ///< It is then the deal, with time running backwards.
    double m_turns;
    double m_pause;  ///< The part of a turn before its card moves.
    double m_atOnce; ///< The cards that are on their way together.
    double m_turnsTaken;
};

/// The part of a turn that a search spends on looking for the card.
inline constexpr double searchShare = 0.6;

} // namespace faro::ui
