#include "stage/motion.h"

#include <cmath>
#include <utility>

namespace faro::ui {
namespace {

/// Far above rounding, and far below one card's share of any phase that is stepped by card.
constexpr double slack = 1e-6;

QRectF partWay(const QRectF& from, const QRectF& to, double amount)
{
    return {from.topLeft() + (to.topLeft() - from.topLeft()) * amount,
            from.size() + (to.size() - from.size()) * amount};
}

/// Down and then along, or the other way round, at one speed.
QRectF roundTheCorner(const QRectF& from, const QRectF& to, bool downFirst, double amount)
{
    const double down = std::abs(to.top() - from.top());
    const double along = std::abs(to.left() - from.left());
    const QRectF corner = downFirst ? to.translated(from.left() - to.left(), 0)
                                    : from.translated(to.left() - from.left(), 0);
    const double first = downFirst ? down : along;
    const double gone = amount * (down + along);
    return gone < first
               ? partWay(from, corner, gone / first)
               : partWay(to, corner, (down + along - gone) / std::max(down + along - first, slack));
}

bool undoesDeal(const Move& move)
{
    return move.isInverse() && move.shownAs() == Choreography::oneByOne;
}

Beat rewound(Beat beat)
{
    beat.opening = 1 - std::exchange(beat.closing, 1 - beat.opening);
    beat.carrying = 1 - beat.carrying;
    return beat;
}

double cardsAtOnce(const Move& move, DeckSize size, double turns, bool byCard)
{
    if (byCard || move.picking() != Picking::none || move.showsCardsGoingUnder(size))
        return 1;
    return move.shownAs() == Choreography::oneByOne ? std::max(1.0, turns / 14)
                                                    : std::max(2.0, turns / 4);
}

} // namespace

Motion::Motion(const Band& band, const Lanes& lanes, const Move& move, const Beat& beat,
               DeckSize turns, bool byCard)
    : Motion(band, lanes, move, undoesDeal(move) ? rewound(beat) : beat, static_cast<double>(turns),
             cardsAtOnce(move, band.size, static_cast<double>(turns), byCard))
{
}

Motion::Motion(const Band& band, const Lanes& lanes, const Move& move, const Beat& beat,
               double turns, double atOnce)
    : m_band(band), m_lanes{move.hasPackets() ? lanes.gap : 0, lanes.shift, lanes.scale},
      m_choreography(move.shownAs()), m_opening(eased(beat.opening)),
      m_rising(move.hasPackets() ? eased(beat.carrying / 0.4) : m_opening),
      m_sliding(eased(move.hasPackets() ? (beat.carrying - 0.4) / 0.6 : beat.carrying)),
      m_closing(beat.closing), m_hasPiles(move.makesPiles()), m_fillsFromTop(move.fillsFromTop()),
      m_undoesDeal(undoesDeal(move)), m_turns(turns),
      m_pause(move.picking() == Picking::none ? 0 : searchShare), m_atOnce(atOnce),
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
    const auto [from, to] = m_undoesDeal ? std::pair(trip.toSlot, trip.fromSlot)
                                         : std::pair(trip.fromSlot, trip.toSlot);
    const auto own = static_cast<double>(trip.turn);
    const double turn = m_undoesDeal ? m_turns - 1 - own : own;
    const double flown = eased(((m_turnsTaken - turn) / m_atOnce - m_pause) / (1 - m_pause));

    // Piles are first gathered into one row, which then rises.
    const double gathered = m_hasPiles ? eased(2 * m_closing) : 1;
    QRectF end =
        inLane(m_band.slotBox(to), 1, 1 - eased(m_hasPiles ? 2 * m_closing - 1 : m_closing));
    if (trip.pileSlot)
        end.translate((m_band.slotBox(*trip.pileSlot).left() - end.left()) * 0.86 * (1 - gathered),
                      0);

    // It goes along whichever lane is clear, if one is.
    const QRectF start = liftedSlot(from);
    const bool downFirst = (end.left() > start.left()) != m_fillsFromTop;
    const bool landed = flown > 1 - slack;
    return {roundTheCorner(start, end, downFirst, flown), 0, m_undoesDeal ? flown <= slack : landed,
            flown > slack && !landed};
}

/// The hand stays at the left, so the lane beneath it is clear. Its top card drops into that lane
/// and goes along it, while the others close up. One that goes under then rises at the hand's end.
Pose Motion::handPose(const Trip& trip, std::optional<Index> before,
                      std::optional<Index> after) const
{
    const QRectF table =
        inLane(m_band.slotBox(m_undoesDeal ? trip.fromSlot : trip.toSlot), 1, 1 - eased(m_closing));
    if (!before)
        return {table};
    const double part = cardsTaken() - std::floor(cardsTaken());
    constexpr double drop = 0.18; // The share of its time in which a card changes lanes.
    const double down = eased(part / drop) - (after ? eased((part - 1 + drop) / drop) : 0);
    const double along = eased((part - drop) / (after ? 1 - 2 * drop : 1 - drop));
    if (*before > 0)
        return {partWay(liftedSlot(*before), liftedSlot(*before - 1), along)};
    QRectF box = partWay(liftedSlot(0), table, down);
    box.moveLeft(
        std::lerp(liftedSlot(0).left(), (after ? liftedSlot(*after) : table).left(), along));
    return {box};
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
