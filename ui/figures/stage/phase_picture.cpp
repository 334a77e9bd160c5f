#include "stage/phase_picture.h"

#include "paint/theme.h"
#include "stage/whole_deck.h"

#include <QPainter>

#include <cmath>

namespace faro::ui {

namespace {

/// One exchange stands for them all: that of the second card and the fifth.
Pose sampleSwap(const Motion& motion, Index card, const MoveProgress& progress)
{
    if (card != 1 && card != 4)
        return motion.swappedPose({card, card}, 0, 0);
    return motion.swappedPose({card, 5 - card, card == 1 ? topHalf : bottomHalf},
                              progress.opening - progress.closing, std::ceil(progress.carrying));
}

} // namespace

void paintPhasePicture(QPainter& painter, const QRectF& box, const Move& move, Phase::Kind kind)
{
    constexpr Position cards = 6;
    constexpr Seed evenRiffle = 10; // It cuts three and three.
    const double pitch = box.width() / (cards + 1);
    const double height = box.height() / 2.1;
    const Band band = rowOf(
        cards, {box.left() + pitch / 2, box.center().y() - height / 2, pitch * cards, height});
    const auto all = Move::catalogue();
    // A move that takes a list is not in the catalogue, and any deal can stand for it.
    const auto found = std::ranges::find(all, move.name(), &Move::name);
    const Move plain = found == all.end() ? Move("monge") : *found;
    const AnimatedMove sample(
        {move.isInverse() ? plain.inverse() : plain, cards, seededPicks(evenRiffle)});
    MoveProgress progress = progressAtEndOf(move, kind);
    if (kind == Phase::Kind::deal)
        progress.carrying = 0.5; // At its end, it would look like the squared deck.
    if (kind == Phase::Kind::turtleAndHare) {
        painter.setPen(QPen(QColor(0x3F8F4A), 2, Qt::SolidLine, Qt::RoundCap));
        painter.drawLine(QLineF(band.box.left(), box.top() + 2, box.center().x(), box.top() + 2));
        painter.setPen(QPen(QColor(0xA98552), 2, Qt::SolidLine, Qt::RoundCap));
        painter.drawLine(
            QLineF(band.box.left(), box.bottom() - 2, box.right() - pitch / 2, box.bottom() - 2));
    }
    const Motion motion(band, {pitch * 0.8, height * 0.53}, styleOf(move, cards), progress,
                        sample.turnCount(), false);
    for (Index source = 0; source < cards; ++source) {
        const CardPath path = pathOf(sample, source);
        const QRgb color = styleOf(move).showsCut()
                               ? packetColor(path.packet.index, path.packet.count)
                               : rampColor({}, source, band.size);
        painter.setPen(QPen(QColor(mix(color, 0, 0.45)), 0.6));
        painter.setBrush(QColor(color));
        painter.drawRoundedRect((styleOf(move).style == Style::swaps
                                     ? sampleSwap(motion, source, progress)
                                     : motion.poseOf(path))
                                    .box,
                                1.2, 1.2);
    }
}

} // namespace faro::ui
