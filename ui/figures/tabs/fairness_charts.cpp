#include "tabs/fairness_charts.h"

#include "display_text.h"
#include "paint/axes.h"
#include "paint/card_painter.h"
#include "paint/pixel_canvas.h"
#include "paint/text_painter.h"

#include <QLocale>
#include <QPainter>

namespace faro::ui {
namespace {

constexpr double leftRoom = 50;

QRectF plotArea(const QRectF& box)
{
    return {box.topLeft() + QPointF(leftRoom, 0),
            (box.size() - QSizeF(leftRoom, Axes::bottomRoom)).expandedTo({10, 10})};
}

Axes riffleAxes(const QRectF& box, std::span<const double> curve)
{
    return {plotArea(box),
            {0, static_cast<double>(curve.size()) - 0.5, Tr::tr("Riffles")},
            {0, 1, box.height() < 130 ? Tr::tr("Distance") : Tr::tr("Distance from fair"), false}};
}

/// Dark for too seldom, grey for fair, and light for too often.
QRgb heatColor(double ratio, double reach)
{
    const double heat = std::log(std::clamp(ratio, 1 / reach, reach)) / std::log(reach);
    return mix(0x9AA3B5, heat < 0 ? 0x14206B : 0xFFE14D, std::abs(heat));
}

void paintCells(QPainter& painter, const Theme& theme, const QRectF& box, const Bias& bias,
                double reach)
{
    const double side = box.width() / bias.size;
    const bool labelled = side >= 25;
    PixelCanvas canvas(painter, box);
    canvas.fill(box, theme.panel.rgb());
    // Cells smaller than a pixel are sampled.
    const auto stride = static_cast<Position>(std::max(1.0, 1 / side));
    for (Position from = 0; from < bias.size; from += stride) {
        for (Position to = 0; to < bias.size; to += stride) {
            const double extent = side * stride - (side >= 6 ? 1 : 0);
            const QRectF cell(box.left() + side * to, box.top() + side * from, extent, extent);
            const double ratio = bias.provenRatio(from, to);
            const QRgb color = heatColor(ratio, reach);
            if (!labelled) {
                canvas.fill(cell, color);
                continue;
            }
            painter.fillRect(cell, QColor(color));
            paintLabel(painter, cell.adjusted(1, 0, -1, 0),
                       QString::number(100 * (ratio == 1 ? 1.0 / bias.size : bias.chance(from, to)),
                                       'f', 1)
                           + (side < 42 ? "" : "%"),
                       std::clamp(side * 0.26, 10.0, 15.0), inkOn(color));
        }
    }
    if (!labelled)
        canvas.paint(painter);
}

} // namespace

void paintHeatMap(QPainter& painter, const Frame& frame, const QRectF& box, const Bias& bias,
                  double reach, const QString& title)
{
    const Theme& theme = frame.theme();
    paintCells(painter, theme, box, bias, reach);
    if (frame.view.followed) {
        const double side = box.height() / bias.size;
        painter.setPen(QPen(theme.ink, 1.5));
        painter.setBrush(Qt::NoBrush);
        painter.drawRect(QRectF(box.left() - 2,
                                box.top() + side * static_cast<double>(*frame.view.followed) - 1,
                                box.width() + 3, side + 1));
    }
    const double titleWidth = std::max(box.width() + 14, 94.0);
    paintFittedLine(painter, {box.center().x() - titleWidth / 2, box.top() - 18, titleWidth, 16},
                    title, {12, theme.ink, Qt::AlignHCenter, true});
}

Hit hitHeatMap(QPointF point, const Frame& frame, const QRectF& box, const Bias& bias)
{
    if (!box.contains(point))
        return {};
    const auto index = [&](double offset) {
        return std::min(static_cast<Position>(offset / box.width() * bias.size), bias.size - 1);
    };
    const Card card = index(point.y() - box.top());
    const Position to = index(point.x() - box.left());
    return {.text = Tr::tr("Card %1 ends at position %2: %3%")
                        .arg(frame.cardText(card), frame.positionText(to),
                             QLocale().toString(100 * bias.chance(card, to), 'f', 2)),
            .card = card};
}

void paintHeatAxes(QPainter& painter, const Frame& frame, const QRectF& box)
{
    const TextStyle axis{11, frame.theme().mutedInk, Qt::AlignHCenter};
    const QString first = frame.positionText(0);
    const QString last = frame.positionText(frame.deck().size() - 1);
    paintLine(painter, {box.left() - 20, box.bottom() + 2, box.width() + 40, 15},
              Tr::tr("ends at %1 → %2").arg(first, last), axis);
    painter.save();
    painter.translate(box.left() - 3, box.top() - 20);
    painter.rotate(90);
    paintLine(painter, {0, 0, box.height() + 40, 15}, Tr::tr("starts at %1 → %2").arg(first, last),
              axis);
    painter.restore();
}

void paintHeatLegend(QPainter& painter, const Theme& theme, const QRectF& box, double reach)
{
    QLinearGradient scale(box.topLeft(), box.bottomLeft());
    for (const auto& [at, ratio, text] :
         {std::tuple(0.0, reach, Tr::tr("%L1× or more").arg(reach)),
          std::tuple(0.5, 1.0, Tr::tr("fair")),
          std::tuple(1.0, 1 / reach, Tr::tr("%L1× or less").arg(1 / reach))}) {
        scale.setColorAt(at, QColor(heatColor(ratio, reach)));
        paintFittedLine(
            painter, {box.left() + 18, box.top() + (box.height() - 14) * at, box.width() - 18, 14},
            text, {12, theme.mutedInk});
    }
    painter.fillRect(QRectF(box.topLeft(), QSizeF(12, box.height())), scale);
}

double likeliestOrderChance(const Bias& bias)
{
    double most = 0;
    for (const auto& [cards, chance] : bias.orders)
        most = std::max(most, chance);
    return most;
}

void paintOrderBars(QPainter& painter, const Frame& frame, const QRectF& box, const Bias& bias,
                    double tallest)
{
    const Theme& theme = frame.theme();
    const auto orders = static_cast<double>(bias.orders.size());
    const Axes axes{plotArea(box),
                    {0.25, 0.75, {}},
                    {0, 110 * tallest, box.height() < 130 ? "%" : Tr::tr("% of each order")}};
    axes.paint(painter, theme, leftRoom - 8);
    const double pitch = axes.area.width() / orders;
    const bool namesEach = pitch >= 9;
    double left = axes.area.left();
    for (const auto& [cards, chance] : bias.orders) {
        painter.fillRect(QRectF(QPointF(left + pitch * 0.15, axes.point(0, 100 * chance).y()),
                                QPointF(left + pitch * 0.85, axes.area.bottom())),
                         theme.accent);
        QString name;
        for (const Card card : cards)
            name += frame.positionText(card);
        const QRectF below(left, axes.area.bottom() + 4, pitch, pitch < 30 ? 32 : 14);
        if (namesEach)
            (pitch < 30 ? paintTurnedLabel : paintLabel)(
                painter, below, name, std::min(pitch, 11.0), theme.mutedInk.rgb());
        left += pitch;
    }
    if (!namesEach)
        paintLine(painter, {axes.area.left(), axes.area.bottom() + 4, axes.area.width(), 14},
                  Tr::tr("the %1 order(s)", nullptr, pluralOf(bias.orders.size()))
                      .arg(bias.orders.size()),
                  {11, theme.mutedInk, Qt::AlignHCenter});
    const double fair = axes.point(0, 100 / orders).y();
    painter.setPen(QPen(theme.ink, 1, Qt::DashLine));
    painter.drawLine(QLineF(axes.area.left(), fair, axes.area.right(), fair));
    paintLine(painter, {axes.area.left(), axes.area.top() - 13, axes.area.width(), 14},
              Tr::tr("dashed: fair"), {11, theme.mutedInk, Qt::AlignRight});
}

void paintRiffleCurve(QPainter& painter, const Theme& theme, const QRectF& box,
                      std::span<const double> curve, const Count& riffles)
{
    const Axes axes = riffleAxes(box, curve);
    axes.paint(painter, theme, leftRoom);
    QPolygonF points;
    for (const double distance : curve)
        points << axes.point(static_cast<double>(points.size()), distance);
    painter.setPen(QPen(theme.accent, 2));
    painter.drawPolyline(points);
    painter.setBrush(theme.accent);
    for (const QPointF point : points)
        painter.drawEllipse(point, 2, 2);
    if (riffles < toCount(curve.size()))
        paintFollowRing(painter, theme, {points[riffles.get_si()], QSizeF(0, 0)});
}

std::size_t rifflesAt(QPointF point, const QRectF& box, std::span<const double> curve)
{
    const double riffles = std::round(riffleAxes(box, curve).xValueAt(point.x()));
    return static_cast<std::size_t>(
        std::clamp(riffles, 0.0, static_cast<double>(curve.size() - 1)));
}

} // namespace faro::ui
