#include "stage/rings_painter.h"

#include "paint/card_painter.h"
#include "paint/text_painter.h"
#include "stage/deck_painter.h"
#include "stage/dials_painter.h"
#include "stage/ring_layout.h"

#include <QPainter>

#include <algorithm>
#include <cmath>

namespace faro::ui {
namespace {

/// Fades what has been drawn in `area`. An `amount` of 1 hides it.
void fadeOut(QPainter& painter, const Frame& frame, const QRectF& area, double amount)
{
    if (amount <= 0)
        return;
    QColor veil = frame.theme().panel;
    veil.setAlphaF(static_cast<float>(std::min(amount, 1.0)));
    painter.fillRect(area.adjusted(-8, -2, 8, 2).toRect(), veil);
}

void paintRingTracks(QPainter& painter, const Frame& frame, const RingLayout& layout)
{
    const Cycles& cycles = *frame.run.cycles();
    const TextStyle style{std::clamp(std::floor(layout.card.width() / 4), 11.0, 13.0),
                          frame.theme().mutedInk, Qt::AlignHCenter};
    for (std::size_t cycle = 0; cycle < cycles.size(); ++cycle) {
        const std::span<const Position> places = cycles[cycle];
        const RingTrack& track = layout.tracks[cycle];
        const Count length = toCount(places.size());
        const double reach = layout.card.height() / 2;
        if (places.size() == 1)
            paintTrack(painter, frame.theme(), track, length, turnOf(frame, length),
                       track.centre + QPointF(0, reach / 2 - 1), track.radius * 0.7);
        else
            paintTrack(painter, frame.theme(), track, length, turnOf(frame, length), track.centre,
                       track.radius - reach);

        for (std::size_t i = 0; layout.namesPlaces && i < places.size(); ++i) {
            const double turn = static_cast<double>(i) / static_cast<double>(places.size());
            const QString name = frame.positionText(places[i]);
            QRectF box(0, 0, textWidth(painter, name, style), style.size);
            // It goes outwards just far enough to clear the card, across or upright.
            const QSizeF clear = (layout.card + box.size()) / 2 + QSizeF(3, 2);
            const QPointF outward = track.outwardAt(turn);
            const double distance = 1
                                    / std::max(std::abs(outward.x()) / clear.width(),
                                               std::abs(outward.y()) / clear.height());
            box.moveCenter(track.pointAt(turn) + outward * distance);
            paintLine(painter, box, name, style);
        }
    }
}

/// Moves the cards back towards their row, as far as they have still to fly. Those on the path of
/// the followed card, or else of the second, go first. The others join them in turn.
void holdBack(std::vector<QRectF>& boxes, const Frame& frame, const StageLayout& layout)
{
    constexpr double stagger = 0.55;
    const Cycles& cycles = *frame.run.cycles();
    const std::size_t first = cycles.cycleOf(static_cast<Card>(frame.view.followed.value_or(1)));
    const MoveProgress progress = progressOf(frame);
    const WholeDeck deck(frame, progress, layout.whole);
    for (const PlacedCard& placed : deck.cardsBetween(-qInf(), qInf())) {
        const double depth = static_cast<double>(placed.source) / static_cast<double>(boxes.size());
        const double delay = cycles.cycleOf(static_cast<Card>(placed.card)) == first
                                 ? 0
                                 : stagger * (0.7 + 0.3 * depth);
        const double flown = eased((frame.sharedMoment.inRings - delay) / (1 - stagger));
        const QRectF from = placed.inSight();
        QRectF& box = boxes[placed.card];
        box = {from.topLeft() + (box.topLeft() - from.topLeft()) * flown,
               from.size() + (box.size() - from.size()) * flown};
    }
}

} // namespace

void paintRings(QPainter& painter, const Frame& frame, const StageLayout& layout)
{
    const QRectF area = layout.table();
    const std::optional<RingLayout> rings = ringLayoutOf(frame, area);
    const double rowEnds = rings ? 0.1 : 0.5;
    const double gone = frame.sharedMoment.inRings / rowEnds;
    if (gone < 1) {
        paintDeck(painter, frame, progressOf(frame), layout);
        fadeOut(painter, frame, area, gone);
    } else if (frame.sharedMoment.inRings > 0.5) {
        if (rings)
            paintRingTracks(painter, frame, *rings);
        else
            paintDials(painter, frame, area);
        fadeOut(painter, frame, area, 2 - 2 * frame.sharedMoment.inRings);
    }
    if (!rings)
        return;

    std::vector<QRectF> boxes = cardsInRings(frame, *rings);
    if (frame.sharedMoment.inRings < 1)
        holdBack(boxes, frame, layout);
    painter.setOpacity(std::min(2 * gone, 1.0));
    for (Index card = 0; card < boxes.size(); ++card)
        paintCard(painter, frame, card, {boxes[card]});
    for (const Index card : frame.run.plan().marks)
        paintMarkRing(painter, frame.theme(), boxes[card]);
    if (frame.view.followed)
        paintFollowRing(painter, frame.theme(), boxes[*frame.view.followed]);
    painter.setOpacity(1);
}

std::optional<Index> cardInRingsAt(const Frame& frame, const StageLayout& layout, QPointF point)
{
    const std::optional<RingLayout> rings = ringLayoutOf(frame, layout.table());
    if (!rings || frame.sharedMoment.inRings < 1)
        return {};
    const std::vector<QRectF> boxes = cardsInRings(frame, *rings);
    const auto box =
        std::ranges::find_if(boxes, [point](const QRectF& each) { return each.contains(point); });
    return box == boxes.end() ? std::nullopt
                              : std::optional(static_cast<Index>(box - boxes.begin()));
}

} // namespace faro::ui
