#include "stage/phase_picture.h"

#include "paint/theme.h"
#include "stage/stage_layout.h"

#include <QPainter>

#include <numeric>

namespace faro::ui {

void paintPhasePicture(QPainter& painter, const QRectF& box, const Move& move, Phase::Kind kind)
{
    constexpr Position cards = 6;
    constexpr Seed evenRiffle = 10; // It cuts three and three.
    const double pitch = box.width() / (cards + 1);
    const QSizeF card(pitch - 1, box.height() / 2.1);
    const StageGrid grid{.columns = cards,
                         .origin = {box.left() + pitch / 2, box.center().y() - card.height() / 2},
                         .card = card,
                         .pitch = pitch,
                         .gap = pitch * 0.8};
    const auto all = Move::all();
    const Passage passage(*std::ranges::find(all, move.name(), &Move::name), cards,
                          seededPicks(evenRiffle));
    const std::vector<Phase> phases = phasesOf(move, true);
    const Phase& phase = *std::ranges::find(phases, kind, &Phase::kind);
    // A deal is shown half done, as at its end it looks like the squared deck.
    const double fraction =
        kind == Phase::Kind::deal ? std::midpoint(phase.begin, phase.end) : phase.end;
    if (kind == Phase::Kind::findCut) {
        painter.setPen(QPen(QColor(0x3F8F4A), 2, Qt::SolidLine, Qt::RoundCap));
        painter.drawLine(QLineF(grid.origin.x(), box.top() + 2, box.center().x(), box.top() + 2));
        painter.setPen(QPen(QColor(0xA98552), 2, Qt::SolidLine, Qt::RoundCap));
        painter.drawLine(
            QLineF(grid.origin.x(), box.bottom() - 2, box.right() - pitch / 2, box.bottom() - 2));
    }
    for (const Strip& strip : stageLayout(grid, {passage, phases, fraction}).strips) {
        const QRgb color = strip.inTopPacket ? topPacketColor : bottomPacketColor;
        painter.setPen(QPen(QColor(mix(color, 0, 0.45)), 0.6));
        painter.setBrush(QColor(color));
        painter.drawRoundedRect(strip.line.first, 1.2, 1.2);
    }
}

} // namespace faro::ui
