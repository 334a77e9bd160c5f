#include "tabs/history_rows.h"

#include "display_text.h"
#include "move_text.h"
#include "paint/card_painter.h"
#include "paint/side_view.h"

#include <QPainter>

namespace faro::ui {
namespace {

void paintTiles(QPainter& painter, const Frame& frame, const Snapshot& order, const Band& band,
                const QRectF& clip, double fade)
{
    constexpr double unlit = 0.8;
    const QRgb panel = frame.theme().panel.rgb();
    if (band.spacing == 0) {
        paintSideView(painter, frame, order, band.box, clip, fade);
        return;
    }
    const auto [begin, end] = band.slotsBetween(clip.left(), clip.right());
    for (Index position = begin; position < end; ++position) {
        const Index card = order.cardAt(position);
        const double amount = frame.dims(card) ? unlit : fade;
        paintTile(painter, frame, card, band.boxOf(position),
                  mix(rampColor(frame.theme().ramp, card, band.size), panel, amount));
        if (amount > 0 && frame.deck().hasPlayingCards()) {
            QColor veil = frame.theme().panel;
            veil.setAlphaF(static_cast<float>(amount * amount));
            painter.fillRect(band.boxOf(position).toAlignedRect(), veil);
        }
    }
}

} // namespace

QString numberedMove(const Routine& routine, std::size_t move)
{
    const std::size_t number = routine.steps().size() > 1 ? routine.stepOf(move) : move;
    return numberText(number + 1) + ". " + moveInStep(routine, move);
}

QString rowName(const Frame& frame, const Count& step, bool brief)
{
    const unsigned moves = frame.routine().length();
    if (step == 0)
        return brief ? Tr::tr("start") : Tr::tr("original");
    if (moves == 1)
        return brief ? ordinalText(step) : afterText(frame.routine(), step);
    const Count index = (step - 1) % moves;
    const QString move = numberedMove(frame.routine(), toWord(index));
    return index == 0 && step > 1 && !brief
               ? Tr::tr("round %1: %2").arg(numberText((step - 1) / moves + 1, 12), move)
               : move;
}

Band bandOfRow(const Frame& frame, const QRectF& box)
{
    const Band tiles = rowOf(frame.deck().size(), box);
    return tilesHaveLabels(frame, tiles.boxOf(0).size()) ? tiles : Band{tiles.size, box};
}

void paintRowOfCards(QPainter& painter, const Frame& frame, const Snapshot& order, const Band& band,
                     const QRectF& clip, double fade)
{
    painter.save();
    painter.setClipRect(clip.toAlignedRect());
    paintTiles(painter, frame, order, band, clip, fade);
    painter.setClipRect(clip.adjusted(-4, -3, 4, 2).toAlignedRect());
    for (const Index card : frame.run.soughtMarks())
        paintMarkRing(painter, frame.theme(), band.boxOf(order.positionOf(card)));
    if (frame.view.followed)
        paintFollowRing(painter, frame.theme(), band.boxOf(order.positionOf(*frame.view.followed)));
    painter.restore();
}

} // namespace faro::ui
