#include "tabs/history_rows.h"

#include "paint/card_painter.h"
#include "paint/side_view.h"

#include <QPainter>

namespace faro::ui {

Band bandOfRow(const Frame& frame, const QRectF& box)
{
    const Band tiles = rowOf(frame.deck().size(), box);
    return tilesHaveLabels(frame, tiles.boxOf(0).size()) ? tiles : Band{tiles.size, box};
}

void paintRowOfCards(QPainter& painter, const Frame& frame, const Snapshot& order, const Band& band,
                     const QRectF& clip, bool isPale)
{
    // Stripes have no labels, so they keep more of their colour.
    const double paleStripes = frame.theme().dark ? 0.66 : 0.7;
    const double paleTiles = frame.theme().dark ? 0.76 : 0.83;
    if (band.spacing == 0) {
        paintSideView(painter, frame, order, band.box, clip, isPale ? paleStripes : 0);
        return;
    }
    const auto [begin, end] = band.slotsBetween(clip.left(), clip.right());
    for (Index position = begin; position < end; ++position) {
        const QRectF box = band.boxOf(position);
        if (box.center().x() < clip.left() || box.center().x() >= clip.right())
            continue;
        const Index card = order.cardAt(position);
        paintTile(painter, frame, card, box, rampColor(frame.theme().ramp, card, band.size),
                  isPale || frame.dims(card) ? paleTiles : 0);
    }
}

void paintRingsOfRow(QPainter& painter, const Frame& frame, const Snapshot& order, const Band& band,
                     const QRectF& clip)
{
    const auto paintRing = [&](Index card, auto paint) {
        if (const QRectF box = band.boxOf(order.positionOf(card));
            box.center().x() >= clip.left() && box.center().x() <= clip.right())
            paint(painter, frame.theme(), box);
    };
    for (const Index card : frame.run.soughtMarks())
        paintRing(card, paintMarkRing);
    if (frame.view.followed)
        paintRing(*frame.view.followed, paintFollowRing);
}

} // namespace faro::ui
