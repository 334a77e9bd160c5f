#include "stage/turtle_and_hare.h"

#include "display_text.h"

#include <QPainter>

#include <algorithm>
#include <cmath>
#include <numbers>

namespace faro::ui {
namespace {

// Each animal faces right, and stands on the origin.

void paintTurtle(QPainter& painter)
{
    painter.setBrush(QColor(0x9CCB7A));
    painter.drawRoundedRect(QRectF(-11, -8, 6, 8), 2, 2);
    painter.drawRoundedRect(QRectF(4, -8, 6, 8), 2, 2);
    painter.drawEllipse(QPointF(17, -11), 6, 4.5);
    painter.setBrush(QColor(0x3F8F4A));
    painter.drawChord(QRectF(-15, -22, 29, 34), 0, 180 * 16);
    painter.drawPolyline(QPolygonF({{-8, -5}, {-5, -13}, {4, -13}, {7, -5}}));
    painter.drawPoint(QPointF(19, -12));
}

void paintHare(QPainter& painter)
{
    painter.setBrush(QColor(0xE9D9C3));
    painter.drawEllipse(QPointF(-15, -12), 3.5, 3.5);
    painter.drawEllipse(QPointF(-2, -9), 12, 8.5);
    painter.drawEllipse(QPointF(7, -26), 2.4, 7.5);
    painter.drawEllipse(QPointF(12, -26), 2.4, 7.5);
    painter.drawEllipse(QPointF(12, -16), 7, 5.5);
    painter.drawPoint(QPointF(14.5, -17));
}

/// Returns the hops that have been made, with a fraction for one that is under way.
double hopsMade(const AnimatedMove& move, double hopping)
{
    const double hops = hopping * static_cast<double>(hopCount(move.move(), move.size()));
    return std::abs(hops - std::round(hops)) < 1e-6 ? std::round(hops) : hops;
}

} // namespace

std::optional<double> turtleProgressAt(const Frame& frame, const MoveProgress& progress)
{
    const bool waits =
        !progress.phase && progress.step == 0
        && phasesOf(frame.routine().moves()[0], frame.view.turtleAndHare).front().kind
               == Phase::Kind::turtleAndHare;
    return waits || progress.phase == Phase::Kind::turtleAndHare ? std::optional(progress.hopping)
                                                                 : std::nullopt;
}

void paintTurtleAndHare(QPainter& painter, const Frame& frame, const MoveProgress& progress,
                        const StageLayout& layout)
{
    const std::optional<double> hopping = turtleProgressAt(frame, progress);
    if (!hopping)
        return;
    const AnimatedMove move = frame.run.transitionAfter(progress.step);
    const double hops = hopsMade(move, *hopping);
    const double inAir = hops - std::floor(hops);
    const double cards = (std::floor(hops) + eased(inAir)) * static_cast<double>(move.cut())
                         / static_cast<double>(hopCount(move.move(), move.size()));
    const Band& band = layout.whole.band;
    const double room =
        std::min(band.box.top() - layout.deck.top(), layout.deck.bottom() - band.box.bottom());
    const double scale = std::clamp(room / 44, 0.6, 1.7);
    const double bounce = std::sin(inAir * std::numbers::pi) * 5 * scale;
    const double arrow = 5 * scale;
    for (const bool isHare : {false, true}) {
        const double passed = isHare ? std::min(2 * cards, static_cast<double>(band.size)) : cards;
        const double x = band.box.left() + (passed + 0.5) * band.pitch();
        const double edge = isHare ? band.box.bottom() + 3 : band.box.top() - 2;
        const double away = isHare ? arrow : -arrow;
        painter.setPen(Qt::NoPen);
        painter.setBrush(frame.theme().ink);
        painter.drawPolygon(
            QPolygonF({{x, edge}, {x - arrow, edge + away}, {x + arrow, edge + away}}));

        painter.save();
        painter.translate(
            std::clamp(x, layout.deck.left() + 12 * scale,
                       std::max(layout.deck.left() + 12 * scale, layout.deck.right() - 16 * scale)),
            edge + away + (isHare ? 34 * scale : -1) - bounce * (isHare ? 0.5 : 1));
        painter.scale(scale, scale);
        painter.setPen(QPen(QColor(0x22301F), 1.3, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        (isHare ? paintHare : paintTurtle)(painter);
        painter.restore();
    }
}

QString turtleCaption(const Frame& frame, const MoveProgress& progress)
{
    const AnimatedMove move = frame.run.transitionAfter(progress.step);
    const auto hops = static_cast<Index>(std::ceil(hopsMade(move, progress.hopping)));
    if (progress.hopping > 1 - 1e-6)
        return Tr::tr("The hare is past the end, so the turtle has found the middle. Cut there.");
    if (!frame.sharedMoment.byCard || hops == 0 || hopCount(move.move(), move.size()) < move.cut()
        || 2 * hops >= move.size())
        return Tr::tr("With each hop the turtle goes one card, and the hare goes two.");
    const Snapshot order = frame.run.orderAt(progress.step);
    return Tr::tr("Hop %1: the turtle goes to %2, and the hare to %3.")
        .arg(numberText(hops), frame.cardText(order.cardAt(hops)),
             frame.cardText(order.cardAt(2 * hops)));
}

} // namespace faro::ui
