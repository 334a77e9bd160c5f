#include "stage/stage_marks.h"

#include "display_text.h"
#include "paint/text_painter.h"

#include <QPainter>
#include <QPainterPath>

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

/// The part of a lifted place that its neighbour leaves in view.
QRectF slotBox(const StageGrid& grid, const Moment& moment, Position slot)
{
    QRectF box = liftedPlace(grid, moment, slot);
    box.setWidth(std::min(box.width(), grid.pitch));
    return box;
}

/// A cross on each empty slot that has been tried, an arc for each hop, and a flag on the pick.
void paintSearch(QPainter& painter, const Theme& theme, const StageGrid& grid, const Moment& moment,
                 const Search& search)
{
    constexpr std::size_t mostShown = 40;
    const bool hops = moment.passage.move().picking() == Picking::nearest;
    const std::vector<Position>& tried = search.tried;
    painter.setBrush(Qt::NoBrush);
    for (std::size_t i = tried.size() - std::min(tried.size(), mostShown); i < tried.size(); ++i) {
        const QRectF box = slotBox(grid, moment, tried[i]);
        const QPointF middle = box.center();
        if (hops && i > 0) {
            const QPointF last = slotBox(grid, moment, tried[i - 1]).center();
            QPainterPath arc(last);
            arc.quadTo((last + middle) / 2 + QPointF(0, box.height() * (i % 2 == 0 ? 0.6 : -0.6)),
                       middle);
            painter.strokePath(arc, QPen(theme.accent, i + 1 == tried.size() ? 2.4 : 1.2));
        }
        const double arm = std::clamp(box.width() * 0.25, 2.5, 11.0);
        if (search.found && i + 1 == tried.size()) {
            painter.setPen(QPen(theme.good, 3));
            painter.drawRoundedRect(box, 4, 4);
        } else {
            painter.setPen(QPen(theme.bad, 2.4, Qt::SolidLine, Qt::RoundCap));
            painter.drawLines({QLineF(-arm, -arm, arm, arm).translated(middle),
                               QLineF(-arm, arm, arm, -arm).translated(middle)});
        }
    }
    const QRectF picked = slotBox(grid, moment, hops ? tried.front() : tried.back());
    const QRectF flag(picked.center().x() - 18, picked.bottom() - (grid.dense ? -2 : 12), 36, 17);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme.ink);
    painter.drawRoundedRect(flag, 8, 8);
    painter.drawPolygon(
        QPolygonF({{-5, 1}, {0, -6}, {5, 1}}).translated(flag.center().x(), flag.top()));
    paintLabel(painter, flag.adjusted(3, 0, -3, 0), Tr::tr("pick"), 11, theme.panel.rgb());
}

} // namespace

void paintEmptySlots(QPainter& painter, const Theme& theme, const StageGrid& grid,
                     const Moment& moment)
{
    const auto search = grid.dense ? std::nullopt : searchAt(moment);
    painter.setPen(QPen(theme.mutedInk, 1, Qt::DashLine));
    painter.setBrush(Qt::NoBrush);
    for (Position turn = 0; search && turn <= search->turn; ++turn)
        painter.drawRoundedRect(
            slotBox(grid, moment, moment.passage.source(turn)).adjusted(1, 1, -1, -1), 4, 4);
}

void paintMarks(QPainter& painter, const Theme& theme, const StageGrid& grid, const Moment& moment)
{
    if (moment.fraction > 0
        && moment.phases[phaseAt(moment.phases, moment.fraction)].kind == Phase::Kind::findCut)
        paintRace(painter, theme, grid, moment);
    else if (const auto search = searchAt(moment))
        paintSearch(painter, theme, grid, moment, *search);
}

} // namespace faro::ui
