#include "stage/followed_card.h"

#include "display_text.h"
#include "numerals.h"
#include "paint/card_painter.h"
#include "paint/text_painter.h"
#include "stage/cards_above.h"

#include <faro/doubling.h>

#include <QPainter>
#include <QPainterPath>

#include <bit>
#include <cmath>
#include <numbers>

namespace faro::ui {
namespace {

Index positionAt(const Frame& frame, const Count& step)
{
    return frame.run.orderAt(step).positionOf(*frame.view.followed);
}

bool hasTurningBits(const Frame& frame, const MoveProgress& progress)
{
    const DeckSize size = frame.deck().size();
    const auto& shuffle = frame.run.moveAfter(summedStep(progress).value_or(0)).perfect();
    return shuffle && shuffle->piles == 2 && std::has_single_bit(size) && size > 2;
}

/// The bit at one end goes round to the other, as the rest move up. An in-shuffle flips it.
void paintBits(QPainter& painter, const Frame& frame, const MoveProgress& progress,
               const PerfectShuffle& shuffle, const QRectF& box)
{
    const QString bits = binaryText(positionAt(frame, progress.step), frame.deck().size());
    const auto last = static_cast<double>(bits.size() - 1);
    const double pitch = box.width() / (last + 1);
    const double turned =
        progress.phase ? eased(shuffle.undone ? 1 - progress.carrying : progress.carrying) : 0;
    const double direction = shuffle.undone ? 1 : -1;
    const bool hasJustTurned = !progress.phase && progress.step > 0;
    const qsizetype traveller = shuffle.undone == hasJustTurned ? 0 : bits.size() - 1;
    for (qsizetype i = 0; i < bits.size(); ++i) {
        const bool travels = i == traveller;
        const double place = static_cast<double>(i) + direction * turned * (travels ? -last : 1);
        const QRectF cell(box.left() + place * pitch,
                          box.top() + 3 - (travels ? 15 * std::sin(turned * std::numbers::pi) : 0),
                          pitch - 1.5, box.height() - 6);
        const bool flipped = travels && shuffle.lead == Lead::bottom && turned > 0.5;
        painter.setPen(Qt::NoPen);
        painter.setBrush(travels ? frame.theme().accent : frame.theme().accentWash);
        painter.drawRoundedRect(cell, 3, 3);
        paintLabel(painter, cell, (bits[i] == '1') != flipped ? "1" : "0",
                   std::min(16.0, pitch * 1.1),
                   travels ? inkOn(frame.theme().accent.rgb()) : frame.theme().ink.rgb());
    }
}

} // namespace

std::vector<Count> trailSteps(const Frame& frame, const MoveProgress& progress)
{
    const int hops = frame.run.isQuick() ? 8 : 1;
    std::vector<Count> steps;
    for (Count step = std::max(Count(progress.step - hops), Count(0)); step <= progress.step;
         ++step)
        steps.push_back(step);
    return steps;
}

void paintTrail(QPainter& painter, const Frame& frame, const MoveProgress& progress,
                const StageLayout& layout)
{
    const auto anchor = [&band = layout.whole.band](Index position) {
        return QPointF(band.boxOf(position).center().x(), band.box.top() - 5);
    };
    std::vector<QPointF> points;
    for (const Count& step : trailSteps(frame, progress))
        points.push_back(anchor(positionAt(frame, step)));
    const Index position = positionAt(frame, progress.step);
    const bool backwards =
        progress.phase && frame.run.transitionAfter(progress.step).style().isUnweave();
    if (progress.phase && (progress.carrying > 0.5) != backwards)
        points.push_back(anchor(frame.run.transitionAfter(progress.step).destination(position)));

    // The trail gives way while the cards are out of their places.
    for (std::size_t i = 1; inPlace(progress) > 0 && i < points.size(); ++i) {
        const QPointF from = points[i - 1];
        const QPointF to = points[i];
        const double headroom = std::max(0.0, std::min(from.y(), to.y()) - layout.deck.top());
        QPainterPath hop(from);
        const QPointF peak =
            (from + to) / 2
            - QPointF(0, std::min(8 + std::abs(to.x() - from.x()) * 0.25, 1.9 * headroom));
        hop.quadTo(peak, to);
        painter.setOpacity((1 - 0.09 * static_cast<double>(points.size() - 1 - i))
                           * inPlace(progress));
        painter.strokePath(hop, QPen(frame.theme().ink, 1.6, Qt::SolidLine, Qt::RoundCap));
        painter.setPen(QPen(frame.theme().panel, 1));
        painter.setBrush(frame.theme().ink);
        painter.drawEllipse(from, 3.5, 3.5);
        if (i + 1 == points.size() && from != to)
            painter.drawPolygon(QTransform::fromTranslate(to.x(), to.y())
                                    .rotate(-QLineF(peak, to).angle())
                                    .map(QPolygonF({{3, 0}, {-9, -5}, {-9, 5}})));
    }
    painter.setOpacity(1);
}

QString followedSum(const Frame& frame, const MoveProgress& progress)
{
    // The bits are those of the cards above, so the sum beside them counts no more than that.
    const CardsAbove above(frame, frame.showsOneCard() || !hasTurningBits(frame, progress));
    const auto step = summedStep(progress);
    if (step)
        return Tr::tr("%1:  %2").arg(above.name(), above.sumText(*step));
    const Index card = *frame.view.followed;
    return Tr::tr("Card %1 has %2 card(s) above it.", nullptr, pluralOf(card))
        .arg(frame.cardText(card).left(24), above.numerals().place(toCount(card)));
}

double paintFollowedSum(QPainter& painter, const Frame& frame, const MoveProgress& progress,
                        const QRectF& box)
{
    const DeckSize size = frame.deck().size();
    const auto& shuffle = frame.run.moveAfter(summedStep(progress).value_or(0)).perfect();
    const bool hasBits =
        hasTurningBits(frame, progress) && (!frame.showsOneCard() || shuffle->lead == Lead::top);
    const double bitsWidth =
        hasBits ? std::min(20.0 * std::countr_zero(size), box.width() * 0.45) : 0;
    const double room = box.width() - bitsWidth - (hasBits ? 16 : 0);
    const QString text = followedSum(frame, progress);
    const TextStyle style = fitted(painter, text, {16, frame.theme().ink, Qt::AlignLeft, true},
                                   room, smallestFittedType);
    if (hasBits)
        paintBits(painter, frame, progress, *shuffle,
                  {box.topLeft(), QSizeF(bitsWidth, box.height())});
    paintLine(painter, box.adjusted(box.width() - room, 0, 0, 0), text, style);
    return box.width() - room + textWidth(painter, text, style);
}

} // namespace faro::ui
