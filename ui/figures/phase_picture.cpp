#include "phase_picture.h"

#include "stage_layout.h"
#include "theme.h"

#include <QPainter>

namespace faro::ui {

void paintPhasePicture(QPainter& painter, const QRectF& box, const Move& move, Phase::Kind kind)
{
    constexpr Position cards = 6;
    const double pitch = box.width() / (cards + 1);
    const QSizeF card(pitch - 1, box.height() / 2.1);
    const StageGrid grid{.columns = cards,
                         .origin = {box.left() + pitch / 2, box.center().y() - card.height() / 2},
                         .card = card,
                         .pitch = pitch,
                         .gap = pitch * 0.8};
    const Passage passage(move, cards);
    const std::vector<Phase> phases = phasesOf(move);
    const double end = std::ranges::find(phases, kind, &Phase::kind)->end;
    for (const Strip& strip : stageLayout(grid, {passage, phases, end}).strips) {
        const QRgb color = strip.inTopPacket ? topPacketColor : bottomPacketColor;
        painter.setPen(QPen(QColor(mix(color, 0, 0.45)), 0.6));
        painter.setBrush(QColor(color));
        painter.drawRoundedRect(strip.line.first, 1.2, 1.2);
    }
}

} // namespace faro::ui
