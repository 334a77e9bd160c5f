#include "stage/ring_track.h"

#include "display_text.h"
#include "paint/text_painter.h"
#include "stage/move_progress.h"

#include <QPainter>

#include <algorithm>
#include <cmath>
#include <numbers>

namespace faro::ui {
namespace {

/// A point of a track, as a place on the line between the centres of its bends, and an angle from
/// the top.
struct TrackPlace {
    double along = 0;
    double angle = 0;
};

TrackPlace placeOn(const RingTrack& track, double turn)
{
    const double bend = std::numbers::pi * track.radius;
    const double half = track.straight / 2;
    const double gone = (turn - std::floor(turn)) * 2 * (bend + track.straight);
    const auto covered = [gone](double start, double length) {
        return std::clamp(gone - start, 0.0, length);
    };
    return {covered(0, half) - covered(half + bend, track.straight)
                + covered(3 * half + 2 * bend, half),
            (covered(half, bend) + covered(3 * half + bend, bend)) / track.radius};
}

/// The arrows stand between the places, where cards at rest leave them in sight.
void paintArrows(QPainter& painter, const Theme& theme, const RingTrack& track, const Count& period)
{
    constexpr int mostArrows = 8;
    const double places = std::min(period.get_d(), 1000.0);
    const double every = std::ceil(places / mostArrows);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme.ink);
    for (int arrow = 0; arrow * every < places; ++arrow) {
        const double turn = (arrow * every + 0.5) / places;
        const QPointF out = track.outwardAt(turn);
        const QPointF on(-out.y(), out.x());
        const QPointF middle = track.pointAt(turn);
        painter.drawPolygon(QPolygonF({middle + on * 5.5, middle - on * 5 + out * 4,
                                       middle - on * 2, middle - on * 5 - out * 4}));
    }
}

} // namespace

QPointF RingTrack::outwardAt(double turn) const
{
    const double angle = placeOn(*this, turn).angle;
    return {std::sin(angle), -std::cos(angle)};
}

QPointF RingTrack::pointAt(double turn) const
{
    return centre + QPointF(placeOn(*this, turn).along, 0) + radius * outwardAt(turn);
}

QPainterPath RingTrack::pathTo(double turn) const
{
    const double degrees = turn < 1 ? placeOn(*this, turn).angle * 180 / std::numbers::pi : 360;
    const QRectF circle(centre - QPointF(radius, radius), QSizeF(2 * radius, 2 * radius));
    QPainterPath path(pointAt(0));
    if (degrees > 0)
        path.arcTo(circle.translated(straight / 2, 0), 90, -std::min(degrees, 180.0));
    if (degrees > 180 + 1e-6)
        path.arcTo(circle.translated(-straight / 2, 0), -90, 180 - degrees);
    path.lineTo(pointAt(turn));
    return path;
}

RingTurn turnOf(const Frame& frame, const Count& period)
{
    const unsigned moves = frame.routine().length();
    const Playhead& at = frame.moment().pictured;
    const Count made = at.step / moves % period;
    const double part = (Count(at.step % moves).get_d() + eased((at.fraction - 0.1) / 0.8)) / moves;
    if (period == 1)
        return {0, 1, at.step >= moves};
    // The period may be far beyond what a double holds.
    const double turn = mpq_class(made, period).get_d() + part * mpq_class(1, period).get_d();
    return {turn, period - made,
            at.step > 0 && at.step % moves == 0 && at.fraction == 0 && made == 0};
}

void paintTrack(QPainter& painter, const Theme& theme, const RingTrack& track, const Count& period,
                const RingTurn& turn, QPointF middle, double room)
{
    const double width = std::clamp(track.radius / 30, 2.0, 3.5);
    const QPainterPath whole = track.pathTo(1);
    // A small ring has little of its line in sight between its cards, so a wash holds it together.
    if (turn.isHome || track.radius < 70) {
        // The line covers the rough edge, and a large smooth fill is slow.
        painter.setRenderHint(QPainter::Antialiasing, false);
        painter.fillPath(whole, turn.isHome ? QColor(mix(theme.panel.rgb(), theme.good.rgb(), 0.18))
                                            : theme.window);
        painter.setRenderHint(QPainter::Antialiasing);
    }
    painter.strokePath(whole, QPen(turn.isHome ? theme.good : theme.rule, width));
    if (turn.turn > 0)
        painter.strokePath(track.pathTo(turn.turn),
                           QPen(theme.accent, width + 0.8, Qt::SolidLine, Qt::RoundCap));

    if (period > 1)
        paintArrows(painter, theme, track, period);
    const double across = 1.8 * room + track.straight;
    const QString toGo = Tr::tr("%1 to go").arg(numberText(turn.roundsToGo, 12));
    const TextStyle small{std::clamp(std::floor(room * 0.3), 11.0, 15.0), theme.mutedInk,
                          Qt::AlignHCenter};
    const bool tellsToGo = !turn.isHome && period > 1 && room >= 26
                           && textWidth(painter, toGo, small) <= across * 0.95;
    const double size = std::clamp(std::floor(room * 0.6), 13.0, 32.0);
    const QRectF line(middle.x() - across / 2,
                      middle.y() - size / 2 - (tellsToGo ? small.size * 0.6 : 0), across, size);
    const QString text = (turn.isHome ? "✓ " : "") + numberText(period, 12);
    const TextStyle large =
        fitted(painter, text, {size, turn.isHome ? theme.good : theme.ink, {}, true}, across, 10);
    paintLabel(painter, line, text, large.size, large.color.rgb());
    if (tellsToGo)
        paintLine(painter, {line.left(), line.bottom() + 1, across, small.size + 2}, toGo, small);
}

} // namespace faro::ui
