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

bool undoesDeal(const MoveStyle& style)
{
    return style.isBackwards && style.goesCardByCard();
}

MoveProgress rewound(MoveProgress progress)
{
    progress.opening = 1 - std::exchange(progress.closing, 1 - progress.opening);
    progress.carrying = 1 - progress.carrying;
    return progress;
}

double cardsAtOnce(const MoveStyle& style, double turns, bool byCard)
{
    if (byCard || style.style == Style::search || style.style == Style::downUnder)
        return 1;
    return style.goesCardByCard() ? std::max(1.0, turns / 14) : std::max(2.0, turns / 6);
}

} // namespace

Motion::Motion(const Band& band, const Lanes& lanes, const MoveStyle& style,
               const MoveProgress& progress, DeckSize turns, bool byCard)
    : Motion(band, lanes, style, undoesDeal(style) ? rewound(progress) : progress,
             static_cast<double>(turns), cardsAtOnce(style, static_cast<double>(turns), byCard))
{
}

Motion::Motion(const Band& band, const Lanes& lanes, const MoveStyle& style,
               const MoveProgress& progress, double turns, double atOnce)
    : m_band(band), m_lanes(lanes), m_style(style), m_opening(eased(progress.opening)),
      m_rising(style.showsCut() ? eased(progress.carrying / 0.4) : m_opening),
      m_sliding(eased(style.showsCut() ? (progress.carrying - 0.4) / 0.6 : progress.carrying)),
      m_closing(progress.closing), m_undoesDeal(undoesDeal(style)), m_turns(turns),
      m_pause(style.style == Style::search ? searchShare : 0), m_atOnce(atOnce),
      m_turnsTaken((style.goesCardByCard() ? progress.carrying : progress.closing)
                   * (m_turns + m_atOnce - 1) * (1 + 1e-12))
{
}

Pose Motion::poseOf(const CardPath& path) const
{
    return m_style.goesCardByCard() ? dealtPose(path) : packetPose(path);
}

QRectF Motion::inLane(const QRectF& box, double side, double amount, int lanes) const
{
    const double middle = m_band.box.center().y();
    // Cards keep their size and overlap in steps, but a deck's side shares its height among the
    // lanes.
    const double share = m_lanes.scale < 1 ? 2.0 / lanes : 1;
    const double scale = 1 + (m_lanes.scale * share - 1) * amount;
    side *= 2 - share;
    return {box.left(), middle + side * m_lanes.shift * amount + (box.top() - middle) * scale,
            box.width(), box.height() * scale};
}

double Motion::partingOf(Index slot, const Packet& packet) const
{
    if (!m_style.showsCut())
        return 0;
    const double opening =
        std::min(m_lanes.gap * std::max(packet.count - 1, 1), m_lanes.mostOpening);
    const double left =
        std::min(opening - std::min(opening / 2, m_lanes.roomRight), m_lanes.roomLeft);
    const double lacking = std::max(opening - left - m_lanes.roomRight, 0.0);
    return packet.depth() * opening - left
           - lacking * static_cast<double>(slot) / static_cast<double>(m_band.size - 1);
}

/// The packets part, rise into their lanes, slide until each card is by its place, and close.
Pose Motion::packetPose(const CardPath& path) const
{
    const bool backwards = m_style.isUnweave();
    const Index slot = backwards ? path.toSlot : path.fromSlot;
    const QRectF apart = m_band.boxOf(slot);
    const QRectF joined = m_band.boxOf(backwards ? path.fromSlot : path.toSlot);
    const double side = 2 * path.packet.depth() - 1;
    const double parted = apart.left() + partingOf(slot, path.packet) * m_opening;
    QRectF waiting =
        inLane(apart, side, path.packet.takesPart() ? m_rising : 0, std::max(path.packet.count, 2));
    waiting.moveLeft(parted + (joined.left() - parted) * m_sliding);
    const double shut = m_style.style == Style::packet
                            ? eased(m_closing)
                            : eased((m_turnsTaken - static_cast<double>(path.turn)) / m_atOnce);
    return {partWay(waiting, joined, shut), backwards ? shut < slack : shut > 1 - slack};
}

/// The deck rises, is dealt to a new pile beneath, and the pile takes its place.
Pose Motion::dealtPose(const CardPath& path) const
{
    const auto [from, to] = m_undoesDeal ? std::pair(path.toSlot, path.fromSlot)
                                         : std::pair(path.fromSlot, path.toSlot);
    const auto own = static_cast<double>(path.turn);
    const double turn = m_undoesDeal ? m_turns - 1 - own : own;
    const double flown = eased(((m_turnsTaken - turn) / m_atOnce - m_pause) / (1 - m_pause));

    // Piles are first gathered into one row, which then rises.
    const bool hasPiles = m_style.detail == MoveStyle::Detail::makesPiles;
    const double gathered = hasPiles ? eased(2 * m_closing) : 1;
    QRectF end = inLane(m_band.boxOf(to), 1, 1 - eased(hasPiles ? 2 * m_closing - 1 : m_closing));
    if (path.pileSlot)
        end.translate((m_band.boxOf(*path.pileSlot).left() - end.left()) * 0.86 * (1 - gathered),
                      0);

    // It goes along whichever lane is clear, if one is.
    const QRectF start = liftedSlot(from);
    const bool downFirst =
        (end.left() > start.left()) != (m_style.order == MoveStyle::Order::fillsFromTop);
    const bool landed = flown > 1 - slack;
    return {roundTheCorner(start, end, downFirst, flown), m_undoesDeal ? flown <= slack : landed,
            flown > slack && !landed};
}

/// The hand stays at the left, so the lane beneath it is clear. Its top card drops into that lane
/// and goes along it, while the others close up. One that goes under then rises at the hand's end.
Pose Motion::handPose(const CardPath& path, std::optional<Index> before, std::optional<Index> after,
                      double part) const
{
    const QRectF table =
        inLane(m_band.boxOf(m_undoesDeal ? path.fromSlot : path.toSlot), 1, 1 - eased(m_closing));
    if (!before)
        return {table, !m_undoesDeal};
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

Pose Motion::swappedPose(const CardPath& path, double lifted, double carried) const
{
    const QRectF box = partWay(m_band.boxOf(path.fromSlot), m_band.boxOf(path.toSlot), carried);
    const QRectF aside = inLane(box, path.packet == topHalf ? -1 : 1, 1);
    return {partWay(box, aside, lifted), false, lifted > slack};
}

} // namespace faro::ui
