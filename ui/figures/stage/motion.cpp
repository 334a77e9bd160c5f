#include "stage/motion.h"

namespace faro::ui {
namespace {

/// Far above rounding, and far below one card's share of any phase that is stepped by card.
constexpr double slack = 1e-6;

QRectF partWay(const QRectF& from, const QRectF& to, double amount)
{
    return {from.topLeft() + (to.topLeft() - from.topLeft()) * amount,
            from.size() + (to.size() - from.size()) * amount};
}

double cardsAtOnce(const Move& move, double turns, bool byCard)
{
    if (byCard || move.picking() != Picking::none)
        return 1;
    return move.shownAs() == Choreography::oneByOne ? std::max(1.0, turns / 14)
                                                    : std::max(2.0, turns / 4);
}

} // namespace

Motion::Motion(const Band& band, const Lanes& lanes, const Move& move, const Beat& beat,
               DeckSize turns, bool byCard)
    : m_band(band), m_lanes{move.hasPackets() ? lanes.gap : 0, lanes.shift, lanes.scale},
      m_choreography(move.shownAs()), m_opening(eased(beat.opening)),
      m_rising(move.hasPackets() ? eased(beat.carrying / 0.4) : m_opening),
      m_sliding(eased(move.hasPackets() ? (beat.carrying - 0.4) / 0.6 : beat.carrying)),
      m_closing(beat.closing), m_hasPiles(move.makesPiles()), m_turns(static_cast<double>(turns)),
      m_pause(move.picking() == Picking::none ? 0 : searchShare),
      m_atOnce(cardsAtOnce(move, m_turns, byCard)),
      m_turnsTaken((m_choreography == Choreography::oneByOne ? beat.carrying : beat.closing)
                   * (m_turns + m_atOnce - 1) * (1 + 1e-12))
{
}

Pose Motion::poseOf(const Trip& trip) const
{
    return m_choreography == Choreography::oneByOne ? dealtPose(trip) : packetPose(trip);
}

QRectF Motion::inLane(const QRectF& box, double side, double amount) const
{
    const double middle = m_band.box.center().y();
    const double scale = 1 + (m_lanes.scale - 1) * amount;
    return {box.left(), middle + side * m_lanes.shift * amount + (box.top() - middle) * scale,
            box.width(), box.height() * scale};
}

/// The packets part, rise into their lanes, slide until each card is by its place, and close.
Pose Motion::packetPose(const Trip& trip) const
{
    const bool backwards = m_choreography == Choreography::unweave;
    const QRectF apart = m_band.slotBox(backwards ? trip.toSlot : trip.fromSlot);
    const QRectF joined = m_band.slotBox(backwards ? trip.fromSlot : trip.toSlot);
    const double side = trip.half == Half::top ? -1 : 1;
    const double parted = apart.left() + side * m_lanes.gap / 2 * m_opening;
    QRectF waiting = inLane(apart, side, trip.half == Half::neither ? 0 : m_rising);
    waiting.moveLeft(parted + (joined.left() - parted) * m_sliding);
    const double shut = m_choreography == Choreography::packet
                            ? eased(m_closing)
                            : eased((m_turnsTaken - static_cast<double>(trip.turn)) / m_atOnce);
    const double top = apart.top() + (joined.top() - apart.top()) * shut;
    return {partWay(waiting, joined, shut), (top - m_band.box.top()) / m_band.box.height(),
            backwards ? shut < slack : shut > 1 - slack};
}

/// The deck rises, is dealt to a new pile beneath, and the pile takes its place.
Pose Motion::dealtPose(const Trip& trip) const
{
    const double flown = eased(
        ((m_turnsTaken - static_cast<double>(trip.turn)) / m_atOnce - m_pause) / (1 - m_pause));

    // Piles are first gathered into one row, which then rises.
    const double gathered = m_hasPiles ? eased(2 * m_closing) : 1;
    QRectF end = inLane(m_band.slotBox(trip.toSlot), 1,
                        1 - eased(m_hasPiles ? 2 * m_closing - 1 : m_closing));
    if (trip.pileSlot)
        end.translate((m_band.slotBox(*trip.pileSlot).left() - end.left()) * 0.86 * (1 - gathered),
                      0);
    const bool arrived = flown > 1 - slack;
    return {partWay(liftedSlot(trip.fromSlot), end, flown), 0, arrived, flown > slack && !arrived};
}

Pose Motion::swappedPose(const Trip& trip, double lifted, double carried) const
{
    const QRectF box = partWay(m_band.slotBox(trip.fromSlot), m_band.slotBox(trip.toSlot), carried);
    // Twice a lane's distance would clear the row, but there is no room, so the card shrinks.
    QRectF aside = inLane(box, trip.half == Half::top ? -1 : 1, 1);
    if (m_lanes.scale == 1 && trip.half == Half::top)
        aside.setBottom(box.top() - 2);
    else if (m_lanes.scale == 1)
        aside.setTop(box.bottom() + 2);
    return {partWay(box, aside, lifted), 0, false, lifted > slack};
}

} // namespace faro::ui
