#include "stage_marks.h"

#include <QPainter>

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

/// `passed` cards from the top, and not only whole ones.
QPointF edgeAfter(const StageGrid& grid, double passed, Position size)
{
    const auto position = std::min(static_cast<Position>(passed), size - 1);
    return grid.slot(position) + QPointF((passed - position) * grid.pitch, 0);
}

void paintRace(QPainter& painter, const Theme& theme, const StageGrid& grid, const Moment& moment)
{
    const Position size = moment.passage.size();
    const double run = std::min(moment.phases.front().progress(moment.fraction) / 0.9, 1.0);
    const double scale = std::clamp(grid.lane() / 34, 0.7, 1.3);
    for (const bool isHare : {false, true}) {
        const QPointF edge = edgeAfter(grid, run * (isHare ? size : moment.passage.cut()), size);
        painter.setPen(QPen(theme.ink, 2));
        painter.drawLine(edge, edge + QPointF(0, grid.card.height()));
        painter.save();
        // A dense deck has no lane, so there they run on the cards.
        const double ground = isHare ? grid.card.height() + 35 * scale : -2;
        painter.translate(
            edge
            + QPointF(isHare ? -6 : 0, grid.dense ? std::max(grid.card.height(), 22.0)
                                                        * (edge.y() < grid.origin.y() + 22 ? 1 : 0)
                                                  : ground));
        painter.scale(scale, scale);
        painter.setPen(QPen(QColor(0x22301F), 1.3, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        (isHare ? paintHare : paintTurtle)(painter);
        painter.restore();
    }
}

} // namespace

void paintMarks(QPainter& painter, const Theme& theme, const StageGrid& grid, const Moment& moment)
{
    if (moment.fraction > 0
        && moment.phases[phaseAt(moment.phases, moment.fraction)].kind == Phase::Kind::findCut)
        paintRace(painter, theme, grid, moment);
}

} // namespace faro::ui
