#pragma once

#include "paint/band.h"
#include "stage/beat.h"

#include <optional>

namespace faro::ui {

/// The room that a band has for a move. Its packets part sideways, and pass in a lane above and a
/// lane below, so that neither goes through the other.
struct Lanes {
    double gap = 0;   ///< Between the parted packets.
    double shift = 0; ///< From the band's middle to a lane's.
    double scale = 1; ///< A lane's height, as a part of the band's.
};

/// The packet that a card goes with. Beneath a move on the top cards alone, it has none.
enum class Half { top, bottom, neither };

/// One card's part in a move.
struct Trip {
    Index fromSlot = 0;
    Index toSlot = 0;
    Half half = Half::top;
    Index turn = 0;
    std::optional<Index> pileSlot{}; ///< The middle of the pile that it is dealt to.
};

/// Where a card is, on its trip.
struct Pose {
    QRectF box;
    double depth = 0;     ///< How far down the band its row is, from 0 to 1.
    bool arrived = false; ///< It is laid out by where it goes, and no longer by where it was.
    bool inFlight = false;
};

/// The cards' paths in one move, as a pure function of the beat. The whole deck, the close-up and
/// the phases' small pictures all use it.
class Motion {
public:
    /// The trips' turns count up to `turns`.
    Motion(const Band& band, const Lanes& lanes, const Move& move, const Beat& beat, DeckSize turns,
           bool byCard);

    Pose poseOf(const Trip& trip) const;
    /// For a card that is being swapped: it is `lifted` into its half's lane, and `carried` along
    /// it.
    Pose swappedPose(const Trip& trip, double lifted, double carried) const;

    /// The cards that have gone down or under, with a fraction. Two go in each turn.
    double cardsTaken() const { return 2 * m_turnsTaken; }
    /// For a card between two places in the hand, while the top one goes down or under. With no
    /// place, it is on the table.
    Pose handPose(const Trip& trip, std::optional<Index> before, std::optional<Index> after) const;

    /// Where a deal has the slot while the deck is dealt from.
    QRectF liftedSlot(Index slot) const { return inLane(m_band.slotBox(slot), -1, m_opening); }

private:
    /// With a beat that runs as the plain move's does.
    Motion(const Band& band, const Lanes& lanes, const Move& move, const Beat& beat, double turns,
           double atOnce);

    QRectF inLane(const QRectF& box, double side, double amount) const;
    Pose packetPose(const Trip& trip) const;
    Pose dealtPose(const Trip& trip) const;

    Band m_band;
    Lanes m_lanes;
    Choreography m_choreography;
    double m_opening;
    double m_rising;
    double m_sliding;
    double m_closing;
    bool m_hasPiles;
    bool m_fillsFromTop;
    bool m_undoesDeal; ///< It is then the deal, with time running backwards.
    double m_turns;
    double m_pause;  ///< The part of a turn before its card moves.
    double m_atOnce; ///< The cards that are on their way together.
    double m_turnsTaken;
};

/// The part of a turn that a move with Picking spends on looking for the card.
inline constexpr double searchShare = 0.6;

} // namespace faro::ui
