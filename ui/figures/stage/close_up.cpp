#include "stage/close_up.h"

namespace faro::ui {
namespace {

/// The first of `count` neighbours around `position`. It is even, so that they are whole pairs.
Index firstAround(std::optional<Index> position, DeckSize count, DeckSize size)
{
    const Index centred = position.value_or(0) - std::min(position.value_or(0), count / 2 - 1);
    return std::min(centred - centred % 2, size - count);
}

/// A card of the close-up, by its positions on the two sides of the move.
struct Member {
    Index source = 0;
    Index destination = 0;
    Index turn = 0;
};

Index rankOf(const std::vector<Member>& members, const Member& member, Index Member::* key)
{
    return static_cast<Index>(std::ranges::count_if(
        members, [&](const Member& other) { return other.*key < member.*key; }));
}

/// The cards that are neighbours from `first` on, on the side of the move where they are joined.
std::vector<Member> membersFrom(const AnimatedMove& move, Index first, DeckSize count,
                                bool backwards)
{
    std::vector<Member> members;
    for (Index position = first; position < first + count; ++position) {
        const Index source = backwards ? position : move.source(position);
        members.push_back({source, move.destination(source), move.turnOf(source)});
    }
    return members;
}

CloseUp restingCloseUp(const Snapshot& order, const Band& band, Index first)
{
    CloseUp closeUp{.first = first};
    for (Index slot = 0; slot < band.size; ++slot) {
        closeUp.cards.push_back({order.cardAt(first + slot), {band.slotBox(slot)}});
        closeUp.sources.push_back(first + slot);
    }
    return closeUp;
}

/// The members are neighbours on the side of the move where the packets are joined. On the other
/// side they take the place of the cards that were at rest, as the move opens.
CloseUp movingCloseUp(const Frame& frame, const MoveProgress& progress, const Track& track,
                      Index firstJoined, Index firstResting)
{
    const Band& band = track.band;
    const Snapshot before = frame.orderAt(progress.step);
    const AnimatedMove move = frame.moveAfter(progress.step);
    const bool backwards = move.style().isUnweave();
    const std::vector<Member> members = membersFrom(move, firstJoined, band.size, backwards);
    const Motion motion(band, track.lanes, move.style(), progress,
                        frame.byCard ? move.turnCount() : band.size, frame.byCard);
    const double leaving = eased(progress.opening / 0.3);
    const double sliding = eased((progress.opening - 0.3) / 0.35);
    const double coming = eased((progress.opening - 0.65) / 0.35);

    CloseUp closeUp{.first = progress.closing > 0 ? firstJoined : firstResting};
    for (const Member& member : members) {
        const CardPath path{rankOf(members, member, &Member::source),
                            rankOf(members, member, &Member::destination),
                            move.packetOf(member.source),
                            frame.byCard ? member.turn : rankOf(members, member, &Member::turn)};
        PlacedCard card{before.cardAt(member.source), motion.poseOf(path), path.packet, coming};
        const auto [position, slot] = backwards ? std::pair(member.destination, path.toSlot)
                                                : std::pair(member.source, path.fromSlot);
        if (const Index resting = position - firstResting; resting < band.size) {
            card.pose.box.translate(
                (band.slotBox(resting).left() - band.slotBox(slot).left()) * (1 - sliding), 0);
            card.opacity = 1;
        }
        closeUp.cards.push_back(card);
        closeUp.sources.push_back(member.source);
    }
    std::ranges::sort(closeUp.sources);

    const auto tops =
        static_cast<double>(std::ranges::count(closeUp.cards, topHalf, &PlacedCard::packet));
    if (move.style().showsCut() && coming > 0.5 && progress.carrying < 0.1)
        closeUp.gapAt = band.box.left() + tops * band.pitch;
    for (Index slot = 0; leaving < 1 && slot < band.size; ++slot) {
        const Index source = backwards ? move.source(firstResting + slot) : firstResting + slot;
        const Packet packet = move.packetOf(source);
        if (!std::ranges::binary_search(closeUp.sources, source))
            closeUp.cards.push_back({before.cardAt(source),
                                     motion.poseOf({slot, slot, packet, move.size()}), packet,
                                     1 - leaving});
    }
    std::ranges::stable_partition(closeUp.cards,
                                  [](const PlacedCard& card) { return !card.pose.inFlight; });
    return closeUp;
}

} // namespace

CloseUp closeUpOf(const Frame& frame, const MoveProgress& progress, const Track& track)
{
    const Snapshot before = frame.orderAt(progress.step);
    const auto followed =
        frame.followed ? std::optional(before.positionOf(*frame.followed)) : std::nullopt;
    const Index first = firstAround(followed, track.band.size, before.size());
    if (!progress.phase)
        return restingCloseUp(before, track.band, first);

    const AnimatedMove move = frame.moveAfter(progress.step);
    const Index firstAfter =
        firstAround(followed ? std::optional(move.destination(*followed)) : std::nullopt,
                    track.band.size, before.size());
    return move.style().isUnweave() ? movingCloseUp(frame, progress, track, first, firstAfter)
                                    : movingCloseUp(frame, progress, track, firstAfter, first);
}

Index positionNear(const Frame& frame, const StageLayout& layout, QPointF point)
{
    const bool inCloseUp = layout.closeUp && point.y() >= layout.closeUpPanel.top();
    const Band& band = (inCloseUp ? *layout.closeUp : layout.whole).band;
    const QRectF inner = band.box.adjusted(0.5, 0.5, -0.5, -0.5);
    const QPointF within(std::clamp(point.x(), inner.left(), inner.right()),
                         std::clamp(point.y(), inner.top(), inner.bottom()));
    return band.positionAt(within).value_or(band.size - 1)
           + (inCloseUp ? closeUpOf(frame, progressOf(frame), *layout.closeUp).first : 0);
}

} // namespace faro::ui
