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

} // namespace

CloseUp closeUpOf(const Frame& frame, const Beat& beat, const Track& track)
{
    const Band& band = track.band;
    const Snapshot before = frame.readings.orderAt(beat.step);
    const auto followed =
        frame.followed ? std::optional(before.positionOf(*frame.followed)) : std::nullopt;
    CloseUp closeUp{.first = firstAround(followed, band.size, before.size())};
    if (!beat.phase) {
        for (Index slot = 0; slot < band.size; ++slot) {
            closeUp.cards.push_back({before.cardAt(closeUp.first + slot), {band.slotBox(slot)}});
            closeUp.sources.push_back(closeUp.first + slot);
        }
        return closeUp;
    }

    // The members are neighbours on the side of the move where the packets are joined. On the other
    // side they take the place of the cards that were at rest, as the move opens.
    const Transition move = frame.readings.moveAfter(beat.step);
    const bool backwards = move.move().choreography() == Choreography::unweave;
    const Index firstAfter =
        firstAround(followed ? std::optional(move.destination(*followed)) : std::nullopt, band.size,
                    before.size());
    const Index firstJoined = backwards ? closeUp.first : firstAfter;
    const Index firstResting = backwards ? firstAfter : closeUp.first;
    closeUp.first = beat.closing > 0 ? firstJoined : firstResting;
    std::vector<Member> members;
    for (Index position = firstJoined; position < firstJoined + band.size; ++position) {
        const Index source = backwards ? position : move.source(position);
        members.push_back(
            {source, move.destination(source), turnOf(move, source, move.destination(source))});
        closeUp.sources.push_back(source);
    }
    std::ranges::sort(closeUp.sources);

    const Motion motion(band, track.lanes, move.move(), beat,
                        frame.byCard ? move.size() : band.size, frame.byCard);
    const double leaving = eased(beat.opening / 0.3);
    const double sliding = eased((beat.opening - 0.3) / 0.35);
    const double coming = eased((beat.opening - 0.65) / 0.35);
    double topEnd = band.box.left() - track.lanes.gap / 2;
    for (const Member& member : members) {
        const Trip trip{rankOf(members, member, &Member::source),
                        rankOf(members, member, &Member::destination),
                        move.inTopPacket(member.source),
                        frame.byCard ? member.turn : rankOf(members, member, &Member::turn)};
        PlacedCard& card = closeUp.cards.emplace_back(
            PlacedCard{before.cardAt(member.source), motion.poseOf(trip), trip.inTopHalf, coming});
        if (const Index resting = (backwards ? member.destination : member.source) - firstResting;
            resting < band.size) {
            const Index slot = backwards ? trip.toSlot : trip.fromSlot;
            card.pose.box.translate(
                (band.slotBox(resting).left() - band.slotBox(slot).left()) * (1 - sliding), 0);
            card.opacity = 1;
        }
        topEnd += trip.inTopHalf ? band.pitch : 0;
    }
    for (Index slot = 0; leaving < 1 && slot < band.size; ++slot) {
        const Index source = backwards ? move.source(firstResting + slot) : firstResting + slot;
        if (!std::ranges::binary_search(closeUp.sources, source))
            closeUp.cards.push_back(
                {before.cardAt(source),
                 motion.poseOf({slot, slot, move.inTopPacket(source), move.size()}),
                 move.inTopPacket(source), 1 - leaving});
    }
    if (hasHalves(move.move()) && coming > 0.5 && beat.carrying < 0.1)
        closeUp.gapAt = topEnd + track.lanes.gap / 2;
    std::ranges::stable_partition(closeUp.cards,
                                  [](const PlacedCard& card) { return !card.pose.inFlight; });
    return closeUp;
}

} // namespace faro::ui
