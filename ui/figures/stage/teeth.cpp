#include "stage/teeth.h"

#include "pace.h"
#include "paint/blank_card.h"
#include "paint/side_view.h"

#include <algorithm>
#include <cmath>

namespace faro::ui {
namespace {

/// Equal packets get as many teeth each. In a deep zoom the teeth grow
/// wider instead of more numerous, as all of them are laid out in every frame.
DeckSize toothCount(const Band& cards, DeckSize packets)
{
    constexpr double toothWidth = 14;
    constexpr double most = 2048;
    return static_cast<DeckSize>(std::clamp(cards.box.width() / toothWidth, 16.0, most)) / packets
           * packets;
}

/// A move that is shown backwards has its packets in one piece at its end, and not at its start.
bool hasRunsAtItsEnd(const MoveStyle& style)
{
    return style.isBackwards && style.style != Style::packet;
}

/// Returns, for each slot on the side of the move where the packets are whole, the position of a
/// card that stands for it. Even the smallest packet gets a tooth.
std::vector<Index> leadingCards(const AnimatedMove& move, DeckSize count)
{
    const double run = static_cast<double>(move.size()) / static_cast<double>(count);
    const std::vector<Index> ends = move.runEnds();
    std::vector<Index> cards;
    Index first = 0;
    for (std::size_t i = 0; i < ends.size(); first = ends[i++]) {
        const auto fair = static_cast<Index>(std::round(static_cast<double>(ends[i]) / run));
        const Index teeth =
            std::clamp<Index>(fair, cards.size() + 1, count - (ends.size() - 1 - i)) - cards.size();
        for (Index tooth = 0; tooth < teeth; ++tooth) {
            auto offset = static_cast<Index>(static_cast<double>(tooth) * run);
            // A deal sends neighbours to different piles, so the teeth must take turns too.
            if (move.style().goesCardByCard() && run >= 2) {
                const Index turns = run >= 12 ? 12 : 2;
                offset += tooth % turns - offset % turns;
            }
            cards.push_back(first + std::min(offset, ends[i] - 1 - first));
        }
    }
    return cards;
}

/// Replaces one number of each path by its rank among them. Equal numbers share a rank only if
/// `sharing`. Returns the number of ranks.
DeckSize rank(std::vector<CardPath>& paths, Index CardPath::* number, bool sharing)
{
    std::ranges::stable_sort(paths, {}, number);
    Index next = 0;
    std::optional<Index> last;
    for (CardPath& path : paths) {
        const bool isShared = sharing && last == path.*number;
        last = path.*number;
        path.*number = isShared ? next - 1 : next++;
    }
    return next;
}

Teeth runsOfCards(const Frame& frame, const MoveProgress& progress, const Track& track)
{
    const AnimatedMove move = frame.run.transitionAfter(progress.step);
    const bool backwards = hasRunsAtItsEnd(move.style());
    Teeth result{{toothCount(track.band, move.packetCount()), track.band.box}};
    std::vector<CardPath> paths;
    for (const Index position : leadingCards(move, result.band.size)) {
        CardPath& path =
            paths.emplace_back(pathOf(move, backwards ? move.source(position) : position));
        (backwards ? path.toSlot : path.fromSlot) = paths.size() - 1;
        path.pileSlot.reset();
    }
    rank(paths, backwards ? &CardPath::fromSlot : &CardPath::toSlot, false);
    const DeckSize turns =
        frame.sharedMoment.byCard ? move.turnCount() : rank(paths, &CardPath::turn, true);

    const Motion motion(result.band, track.lanes, move.style(), progress, turns,
                        frame.sharedMoment.byCard);
    const bool isOneSwap = move.style().style == Style::swaps && !move.move().isRandom();
    for (CardPath& path : paths) {
        if (!isOneSwap) {
            result.teeth.push_back({path, motion.poseOf(path)});
            continue;
        }
        path.packet = path.fromSlot < path.toSlot ? topHalf : bottomHalf;
        const double lifted =
            path.fromSlot == path.toSlot ? 0 : eased(progress.opening) - eased(progress.closing);
        result.teeth.push_back({path, motion.swappedPose(path, lifted, eased(progress.carrying))});
    }
    std::ranges::stable_partition(result.teeth,
                                  [](const Tooth& tooth) { return !tooth.pose.inFlight; });
    return result;
}

} // namespace

Teeth teethOf(const Frame& frame, const MoveProgress& progress, const Track& track,
              const QRectF& area)
{
    if (track.band.pitch() < narrowestTooth)
        return runsOfCards(frame, progress, track);
    const AnimatedMove move = frame.run.transitionAfter(progress.step);
    Teeth result{track.band};
    for (const PlacedCard& card :
         WholeDeck(frame, progress, track).cardsBetween(area.left(), area.right()))
        result.teeth.push_back({pathOf(move, card.source), card.pose});
    return result;
}

std::vector<std::pair<double, double>> landedStretches(const Frame& frame,
                                                       const MoveProgress& progress,
                                                       const Band& band, const QRectF& area)
{
    // In an unweave a card arrives in its packet first, and is in its place only when those join.
    if (styleOf(frame.run.moveAfter(progress.step)).isUnweave())
        return {};
    const auto [slots, teeth] = teethOf(frame, progress, {band, {}}, area);
    std::vector<std::pair<double, double>> stretches;
    for (const Tooth& tooth : teeth) {
        const QRectF place = slots.boxOf(tooth.path.toSlot);
        if (tooth.pose.arrived && place.right() > area.left() && place.left() < area.right())
            stretches.emplace_back(place.left(), place.right());
    }
    std::ranges::sort(stretches);
    return stretches;
}

QString edgeWordFor(const Frame& frame)
{
    return frame.deck().size() >= smallestDeckWithAWord && !frame.routine().isRandom()
                   && !frame.showsOneCard()
               ? frame.view.edgeWord
               : QString();
}

void paintTeeth(QPainter& painter, const Frame& frame, const MoveProgress& progress,
                const Track& track, const QRectF& area)
{
    const Snapshot before = frame.run.orderAt(progress.step);
    if (!progress.phase) {
        paintSideView(painter, frame, before, track.band.box, area, 0, edgeWordFor(frame));
        return;
    }
    const Snapshot after = frame.run.orderAt(progress.step + 1);
    const bool backwards = hasRunsAtItsEnd(frame.run.transitionAfter(progress.step).style());
    const auto [band, teeth] = teethOf(frame, progress, track, area);
    SideView view(painter, frame, 0, edgeWordFor(frame));

    // Without a seam between them, the two colours of meshed teeth would blend in the eye.
    const double seam =
        progress.carrying > 0.5 && track.band.pitch() < narrowestTooth
                && frame.run.transitionAfter(progress.step).style().style == Style::weave
            ? 1
            : 0;

    // Under its packet's colour a tooth shows its own run. Beneath that, once it has arrived, it
    // shows the cards that truly lie there, so the new order is uncovered as the colour drains.
    for (const Tooth& tooth : teeth) {
        const QRectF& box = tooth.pose.box;
        const auto draw = [&, &row = band](bool isAfter, const QRectF& part,
                                           std::optional<QRgb> color) {
            const Index slot = isAfter ? tooth.path.toSlot : tooth.path.fromSlot;
            const double left = box.left() - row.pitch() * static_cast<double>(slot);
            view.draw(isAfter ? after : before, {left, box.top(), row.box.width(), box.height()},
                      part & area, color);
        };
        const double tinted = tooth.path.packet.takesPart()
                                  ? box.height() * progress.packetTint * (1 - footShare)
                                  : 0;
        draw(backwards, {box.topLeft(), QSizeF(box.width() - seam, tinted)},
             packetColor(tooth.path.packet.index, tooth.path.packet.count));
        draw(tooth.pose.arrived, box.adjusted(0, tinted, 0, 0), {});
    }
}

} // namespace faro::ui
