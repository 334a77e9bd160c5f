#include "stage/close_up.h"

#include <algorithm>

namespace faro::ui {
namespace {

/// The first of `count` neighbours around `position`. It is even, so that they are whole pairs.
Index firstAround(std::optional<Index> position, DeckSize count, DeckSize size)
{
    const Index centred = position.value_or(0) - std::min(position.value_or(0), count / 2 - 1);
    return std::min(centred - centred % 2, size - count);
}

/// A card of the close-up.
struct Member {
    Index source = 0;
    Index destination = 0;
    Index turn = 0;
    Index apart = 0; ///< Its position on the side of the move where the packets are apart.
};

Index rankOf(const std::vector<Member>& members, const Member& member, Index Member::* key)
{
    return static_cast<Index>(std::ranges::count_if(
        members, [&](const Member& other) { return other.*key < member.*key; }));
}

/// The cards that are neighbours from `first` on, on the side of the move where they are joined.
std::vector<Member> membersFrom(const AnimatedMove& move, Index first, DeckSize count)
{
    const bool backwards = move.style().isUnweave();
    std::vector<Member> members;
    for (Index position = first; position < first + count; ++position) {
        const Index source = backwards ? position : move.source(position);
        const Index destination = move.destination(source);
        members.push_back(
            {source, destination, move.turnOf(source), backwards ? destination : source});
    }
    return members;
}

CloseUp restingCloseUp(const Snapshot& order, const Band& band, Index first)
{
    CloseUp closeUp{.first = first};
    for (Index slot = 0; slot < band.size; ++slot)
        closeUp.cards.push_back(
            {order.cardAt(first + slot), {band.boxOf(slot)}, topHalf, first + slot});
    return closeUp;
}

/// As a move opens, the cards that were at rest and take no part slide out of the panel, and then
/// those that the move brings here slide in. Cards that are in both sets stay in sight.
class Exchange {
public:
    Exchange(const StageLayout& layout, const std::vector<Member>& members, Index firstResting)
        : m_band(layout.closeUp->band), m_panel(layout.closeUpPanel), m_firstResting(firstResting),
          m_margin(layout.closeUp->lanes.gap / 2)
    {
        for (const Member& member : members) {
            if (member.apart < firstResting)
                ++m_fromTheLeft;
            else if (member.apart - firstResting < m_band.size)
                m_staying.push_back(member.apart - firstResting);
        }
        std::ranges::sort(m_staying);
    }

    bool stays(Index slot) const { return std::ranges::binary_search(m_staying, slot); }

    /// Returns how far a card that leaves `slot` must go to be out of sight. One that lies between
    /// two that stay goes out at the bottom.
    QPointF wayOut(Index slot) const
    {
        if (!m_staying.empty() && slot < m_staying.front())
            return {pastTheLeft(m_staying.front() - 1), 0};
        if (m_staying.empty() || slot > m_staying.back())
            return {pastTheRight(m_staying.empty() ? 0 : m_staying.back() + 1), 0};
        return {0, m_panel.height()};
    }

    /// Returns how far from `slot` the member that will fill it starts.
    double wayIn(const Member& member, Index slot) const
    {
        if (member.apart < m_firstResting)
            return pastTheLeft(m_fromTheLeft - 1);
        const Index resting = member.apart - m_firstResting;
        return resting < m_band.size ? m_band.boxOf(resting).left() - m_band.boxOf(slot).left()
                                     : pastTheRight(m_fromTheLeft + m_staying.size());
    }

private:
    double pastTheLeft(Index slot) const
    {
        return m_panel.left() - m_margin - m_band.boxOf(slot).right();
    }
    double pastTheRight(Index slot) const
    {
        return m_panel.right() + m_margin - m_band.boxOf(slot).left();
    }

    Band m_band;
    QRectF m_panel;
    Index m_firstResting;
    double m_margin; ///< The furthest that the cut can carry a card back towards the panel.
    std::vector<Index> m_staying; ///< The slots at rest of the cards that stay.
    Index m_fromTheLeft = 0;
};

/// The members are neighbours from `firstJoined` on the side of the move where the packets are
/// joined. On the other side, the cards from `firstResting` are in sight at rest.
CloseUp movingCloseUp(const Frame& frame, const MoveProgress& progress, const StageLayout& layout,
                      Index firstJoined, Index firstResting)
{
    const Band& band = layout.closeUp->band;
    const Snapshot before = frame.run.orderAt(progress.step);
    const AnimatedMove move = frame.run.transitionAfter(progress.step);
    const bool backwards = move.style().isUnweave();
    const std::vector<Member> members = membersFrom(move, firstJoined, band.size);
    const Motion motion(band, layout.closeUp->lanes, move.style(), progress,
                        frame.sharedMoment.byCard ? move.turnCount() : band.size,
                        frame.sharedMoment.byCard);
    const Exchange exchange(layout, members, firstResting);
    constexpr double leavingShare = 0.45;
    const double leaving = eased(progress.opening / leavingShare);
    const double coming = eased((progress.opening - leavingShare) / (1 - leavingShare));

    CloseUp closeUp{.first = progress.closing > 0 ? firstJoined : firstResting};
    for (const Member& member : members) {
        const CardPath path{
            rankOf(members, member, &Member::source), rankOf(members, member, &Member::destination),
            move.packetOf(member.source),
            frame.sharedMoment.byCard ? member.turn : rankOf(members, member, &Member::turn)};
        Pose pose = motion.poseOf(path);
        pose.box.translate(
            exchange.wayIn(member, backwards ? path.toSlot : path.fromSlot) * (1 - coming), 0);
        closeUp.cards.push_back({before.cardAt(member.source), pose, path.packet, member.source});
    }

    const auto tops =
        static_cast<DeckSize>(std::ranges::count(closeUp.cards, topHalf, &PlacedCard::packet));
    if (move.style().showsCut() && tops % band.size > 0 && coming > 0.95 && progress.carrying < 0.1)
        closeUp.gapAt = band.box.left() + static_cast<double>(tops) * band.pitch();
    for (Index slot = 0; leaving < 1 && slot < band.size; ++slot) {
        if (exchange.stays(slot))
            continue;
        const Index source = backwards ? move.source(firstResting + slot) : firstResting + slot;
        const Packet packet = move.packetOf(source);
        Pose pose = motion.poseOf({slot, slot, packet, move.turnOf(source)});
        pose.box.translate(exchange.wayOut(slot) * leaving);
        closeUp.cards.push_back({before.cardAt(source), pose, packet, source});
    }
    std::ranges::stable_partition(closeUp.cards,
                                  [](const PlacedCard& card) { return !card.pose.inFlight; });
    return closeUp;
}

} // namespace

CloseUp closeUpOf(const Frame& frame, const MoveProgress& progress, const StageLayout& layout)
{
    const Band& band = layout.closeUp->band;
    const Snapshot before = frame.run.orderAt(progress.step);
    const auto followed =
        frame.view.followed ? std::optional(before.positionOf(*frame.view.followed)) : std::nullopt;
    const Index first = firstAround(followed, band.size, before.size());
    if (!progress.phase)
        return restingCloseUp(before, band, first);

    const AnimatedMove move = frame.run.transitionAfter(progress.step);
    const Index firstAfter =
        firstAround(followed ? std::optional(move.destination(*followed)) : std::nullopt, band.size,
                    before.size());
    return move.style().isUnweave() ? movingCloseUp(frame, progress, layout, first, firstAfter)
                                    : movingCloseUp(frame, progress, layout, firstAfter, first);
}

Index positionNear(const Frame& frame, const StageLayout& layout, QPointF point)
{
    if (layout.closeUp && point.y() >= layout.closeUpPanel.top())
        return closeUpOf(frame, progressOf(frame), layout).first
               + layout.closeUp->band.slotNear(point.x());
    return layout.whole.band.slotNear(point.x());
}

} // namespace faro::ui
