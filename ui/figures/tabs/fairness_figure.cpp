#include "tabs/fairness_figure.h"

#include "display_text.h"
#include "paint/text_painter.h"
#include "tabs/compared_fairness_figure.h"
#include "tabs/fairness_charts.h"
#include "tabs/fairness_text.h"

#include <faro/limits.h>

#include <QPainter>

#include <algorithm>
#include <array>
#include <cmath>

namespace faro::ui {

namespace {

struct FairnessLayout {
    QRectF finding{};
    QRectF method{};
    std::array<QRectF, 2> maps{}; ///< The routine's, and the fair one.
    QRectF legend{};
    QRectF chart{}; ///< Empty if there is no chart, or no room for it.
    bool namesAxes = true;
};

/// In a short tab the words stand beside the maps, which then have its whole height.
FairnessLayout fairnessLayout(QSizeF size, bool hasChart)
{
    constexpr double legendWidth = 106;
    constexpr double titleHeight = 22;
    constexpr double narrowestChart = 150;
    const bool isShort = size.height() < 330;
    FairnessLayout layout{.namesAxes = size.height() >= 150};
    QRectF room = QRectF({}, size).adjusted(14, 0, -14, 0);
    if (isShort) {
        const double width = std::clamp(size.width() * 0.23, 160.0, 300.0);
        const double height = std::min(size.height() - 12, 142.0);
        const double methodHeight = height >= 110 ? height * 0.44 : 0;
        layout.finding = {room.left(), (size.height() - height) / 2, width, height - methodHeight};
        layout.method = {layout.finding.bottomLeft(), QSizeF(width, methodHeight)};
        room.setLeft(room.left() + width);
    } else {
        layout.finding = {room.left(), 5, room.width(), 20};
        layout.method = layout.finding.translated(0, 19);
        room.setTop(44);
    }
    // The gap is wide enough for the titles of maps that are narrower than they are.
    const double tallest = room.height() - titleHeight - (layout.namesAxes ? 20 : 6);
    const double gap = layout.namesAxes ? 32 : std::max(20.0, 100 - tallest);
    const double shared = room.width() - legendWidth - 2 * gap;
    const double besideChart = std::min(2 * tallest, shared * 0.62);
    const bool showsChart = hasChart && shared - besideChart >= narrowestChart;
    const double width = showsChart ? besideChart : shared;
    const double side = std::floor(std::max(10.0, std::min(tallest, width / 2)));
    const double left = room.left() + gap + (showsChart ? 0 : std::floor(width / 2 - side));
    const double top = room.top() + titleHeight
                       + std::floor(std::max(0.0, room.height() - titleHeight - 20 - side) / 2);
    layout.maps = {QRectF(left, top, side, side), QRectF(left + side + gap, top, side, side)};
    layout.legend = {layout.maps[1].right() + 10, top, legendWidth - 10, std::min(side, 160.0)};
    if (showsChart)
        layout.chart = {QPointF(layout.legend.right() + 6, room.top() + 14), room.bottomRight()};
    return layout;
}

bool hasChart(const Fairness& fairness, const Bias& bias)
{
    return !fairness.riffleCurve.empty() || !bias.orders.empty();
}

bool canMeasureFairness(const Frame& frame)
{
    return frame.routine().isRandom() && frame.deck().size() <= limits::biasDeck;
}

FigurePointer measuredFigure(const Frame& frame, double effort, const FigureWork& work)
{
    if (!frame.pinned || !canMeasureFairness(frame.ofPinned()))
        return std::make_shared<const FairnessFigure>(
            measureFairness(frame, effort, work.stop, work.progress));
    const auto measureHalf = [&](const Frame& side, double before) {
        return measureFairness(side, effort, work.stop, [&](double share) {
            if (work.progress)
                work.progress(before + share / 2);
        });
    };
    Fairness pinned = measureHalf(frame.ofPinned(), 0);
    return std::make_shared<const ComparedFairnessFigure>(std::move(pinned),
                                                          measureHalf(frame, 0.5));
}

} // namespace

const Measurement* FairnessFigure::measurementFor(const Frame& frame) const
{
    return m_fairness ? m_fairness->at(frame) : nullptr;
}

void FairnessFigure::paint(QPainter& painter, const Frame& frame, const Viewport& viewport) const
{
    const Theme& theme = frame.theme();
    const Measurement* measurement = measurementFor(frame);
    if (!measurement) {
        paintParagraph(painter, QRectF({}, viewport.size).adjusted(14, 0, -14, 0), describe(frame),
                       {14, theme.mutedInk, Qt::AlignHCenter});
        return;
    }
    const Bias& bias = measurement->bias;
    const FairnessLayout layout = fairnessLayout(viewport.size, hasChart(*m_fairness, bias));
    paintFittedParagraph(painter, layout.finding, findingText(*measurement, frame),
                         {layout.namesAxes ? 14.0 : 13.0, theme.ink, Qt::AlignLeft, true});
    if (!layout.method.isEmpty())
        paintFittedParagraph(painter, layout.method, methodText(bias), {12, theme.mutedInk});

    const double reach = m_fairness->reach;
    paintHeatMap(painter, frame, layout.maps[0], bias, reach, mapTitle(frame));
    paintHeatMap(painter, frame, layout.maps[1], m_fairness->fair, reach, Tr::tr("a fair shuffle"));
    for (const QRectF& map : layout.maps) {
        if (layout.namesAxes)
            paintHeatAxes(painter, frame, map);
    }
    paintHeatLegend(painter, theme, layout.legend, reach);
    if (layout.chart.isEmpty())
        return;
    if (!m_fairness->riffleCurve.empty())
        paintRiffleCurve(painter, theme, layout.chart, m_fairness->riffleCurve,
                         movesMeasured(frame));
    else
        paintOrderBars(painter, frame, layout.chart, bias, likeliestOrderChance(bias));
}

QString FairnessFigure::describe(const Frame& frame) const
{
    if (const Measurement* measurement = measurementFor(frame))
        return Tr::tr("%1: %2").arg(mapTitle(frame), findingText(*measurement, frame)) + ' '
               + methodText(measurement->bias);
    if (m_fairness)
        return Tr::tr("Measuring…");
    if (frame.routine().isRandom())
        return Tr::tr("Fairness is measured for decks of up to %1 cards.")
            .arg(numberText(limits::biasDeck));
    return Tr::tr(
        "This routine is fixed: it gives the same order every time.\n"
        "To see how fair a random one is, choose Riffle or Thinaso under Kind of shuffle.");
}

Hit FairnessFigure::hitTest(QPointF point, const Frame& frame, const Viewport& viewport) const
{
    const Measurement* measurement = measurementFor(frame);
    if (!measurement)
        return {};
    const FairnessLayout layout =
        fairnessLayout(viewport.size, hasChart(*m_fairness, measurement->bias));
    if (const auto& curve = m_fairness->riffleCurve;
        !curve.empty() && layout.chart.contains(point)) {
        const std::size_t riffles = rifflesAt(point, layout.chart, curve);
        return {.text = Tr::tr("After %1 riffle(s): %2 from fair", nullptr, pluralOf(riffles))
                            .arg(riffles)
                            .arg(curve[riffles], 0, 'f', 3),
                .step = toCount(riffles)};
    }
    return layout.maps[0].contains(point)
               ? hitHeatMap(point, frame, layout.maps[0], measurement->bias)
               : hitHeatMap(point, frame, layout.maps[1], m_fairness->fair);
}

FigurePointer makeFairnessFigure(const Frame& frame, const FigureWork& work)
{
    if (!canMeasureFairness(frame))
        return std::make_shared<const FairnessFigure>();
    if (work.showDraft)
        work.showDraft(measuredFigure(frame, 1.0 / 16, {work.stop}));
    return measuredFigure(frame, 1, work);
}

} // namespace faro::ui
