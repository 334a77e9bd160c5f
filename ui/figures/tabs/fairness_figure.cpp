#include "tabs/fairness_figure.h"

#include "display_text.h"
#include "move_text.h"
#include "paint/text_painter.h"
#include "tabs/fairness.h"
#include "tabs/fairness_charts.h"
#include "tabs/fairness_layout.h"

#include <faro/limits.h>

#include <QPainter>

#include <algorithm>
#include <utility>
#include <vector>

namespace faro::ui {
namespace {

/// One routine of the figure, as it is at the playhead.
struct MeasuredSide {
    Frame frame;
    const Measurement* measurement = nullptr;

    const Bias& bias() const { return measurement->bias; }
};

/// Draws two heat maps of starting position against current position, on one colour scale, and
/// states the findings. Under Compare they are the pinned routine's and the present one's. For a
/// routine alone, the second is a fair shuffle's.
class FairnessFigure : public Figure {
public:
    /// The pinned routine comes first. With none at all, the figure only explains why there is
    /// nothing to measure.
    explicit FairnessFigure(std::vector<Fairness> routines = {}) : m_routines(std::move(routines))
    {
    }

    Follows follows() const override { return Follows::steps; }
    bool hasDataFor(const Frame& frame) const override
    {
        return sidesAt(frame).size() == m_routines.size();
    }
    void paint(QPainter& painter, const Frame& frame, const Viewport& viewport) const override;
    QString describe(const Frame& frame) const override;
    Hit hitTest(QPointF point, const Frame& frame, const Viewport& viewport) const override;

private:
    bool compares() const { return m_routines.size() == 2; }

    /// Returns a side for each routine, or none unless all are measured at the frame's step.
    std::vector<MeasuredSide> sidesAt(const Frame& frame) const;

    FairnessLayout layoutFor(const Bias& bias, QSizeF size) const;

    std::vector<Fairness> m_routines;
};

QString findingText(const MeasuredSide& side)
{
    if (movesMeasured(side.frame) == 0)
        return Tr::tr("The deck is in order. Each riffle will make the map fade.");
    return translated(
        side.measurement->findings.at(static_cast<std::size_t>(side.frame.numbering().first())));
}

QString methodText(const Bias& bias)
{
    const QString method = bias.trials
                               ? Tr::tr("From %1 trial(s). Grey: no more than luck would give.",
                                        nullptr, pluralOf(*bias.trials))
                                     .arg(numberText(*bias.trials))
                               : Tr::tr("Worked out exactly.");
    return bias.distance
               ? method + ' ' + Tr::tr("Distance from fair: %L1.").arg(*bias.distance, 0, 'g', 3)
               : method;
}

/// Returns text such as "after 3 shuffles".
QString mapTitle(const Frame& frame)
{
    return Tr::tr("after %1").arg(countText(unitOf(frame.routine().moves()), movesMeasured(frame)));
}

/// Names the routine, and the deck too if the other differs in size.
QString comparedName(const Frame& own, const Frame& other)
{
    const auto& steps = own.routine().steps();
    const QString name = steps.size() == 1
                             ? stepName(steps.front())
                             : QString::fromStdString(toString(own.routine())).left(60);
    return own.deck().size() == other.deck().size()
               ? name
               : Tr::tr("%1, %2 card(s)", nullptr, pluralOf(own.deck().size()))
                     .arg(name, numberText(own.deck().size()));
}

/// Under the name and the finding come the chances of the orders, on a scale that the two sides
/// share, or else the method.
void paintComparedWords(QPainter& painter, const MeasuredSide& side, const MeasuredSide& other,
                        QRectF box, Qt::Alignment alignment)
{
    const Theme& theme = side.frame.theme();
    const bool hasBars = !side.bias().orders.empty() && box.height() >= 190 && box.width() >= 150;
    const double em =
        std::clamp(std::min(box.width() / 16, box.height() / (hasBars ? 15 : 12)), 12.0, 18.0);
    paintFittedLine(painter, {box.topLeft(), QSizeF(box.width(), em * 1.8)},
                    comparedName(side.frame, other.frame), {em * 1.35, theme.ink, alignment, true});
    box.setTop(box.top() + em * 2);
    const QRectF finding(box.topLeft(), QSizeF(box.width(), hasBars ? em * 2.6 : box.height()));
    const double used = paintFittedParagraph(painter, finding, findingText(side),
                                             {em, theme.ink, alignment | Qt::AlignTop});
    if (hasBars)
        paintOrderBars(
            painter, side.frame, box.adjusted(0, finding.height() + 14, 0, 16), side.bias(),
            std::max(likeliestOrderChance(side.bias()), likeliestOrderChance(other.bias())));
    else if (box.height() - used >= 50)
        paintFittedParagraph(painter, box.adjusted(0, used + em / 2, 0, 0), methodText(side.bias()),
                             {std::max(11.0, em * 0.8), theme.mutedInk, alignment | Qt::AlignTop});
}

void paintWordsAndChart(QPainter& painter, const MeasuredSide& side,
                        std::span<const double> riffleCurve, const FairnessLayout& layout)
{
    const Theme& theme = side.frame.theme();
    paintFittedParagraph(painter, layout.words[0], findingText(side),
                         {layout.namesAxes ? 14.0 : 13.0, theme.ink, Qt::AlignLeft, true});
    if (!layout.method.isEmpty())
        paintFittedParagraph(painter, layout.method, methodText(side.bias()), {12, theme.mutedInk});
    if (layout.chart.isEmpty())
        return;
    if (!riffleCurve.empty())
        paintRiffleCurve(painter, theme, layout.chart, riffleCurve, movesMeasured(side.frame));
    else
        paintOrderBars(painter, side.frame, layout.chart, side.bias(),
                       likeliestOrderChance(side.bias()));
}

std::vector<MeasuredSide> FairnessFigure::sidesAt(const Frame& frame) const
{
    if (compares() && !frame.pinned)
        return {};
    std::vector<MeasuredSide> sides;
    for (const Fairness& routine : m_routines) {
        const Frame own = compares() && sides.empty() ? frame.ofPinned() : frame;
        sides.push_back({own, routine.at(own)});
        if (sides.back().measurement == nullptr)
            return {};
    }
    return sides;
}

FairnessLayout FairnessFigure::layoutFor(const Bias& bias, QSizeF size) const
{
    const bool hasChart = !m_routines[0].riffleCurve.empty() || !bias.orders.empty();
    return compares() ? fairnessLayoutForTwo(size) : fairnessLayoutForOne(size, hasChart);
}

void FairnessFigure::paint(QPainter& painter, const Frame& frame, const Viewport& viewport) const
{
    const std::vector<MeasuredSide> sides = sidesAt(frame);
    if (sides.empty()) {
        paintParagraph(painter, QRectF({}, viewport.size).adjusted(14, 0, -14, 0), describe(frame),
                       {14, frame.theme().mutedInk, Qt::AlignHCenter});
        return;
    }
    const FairnessLayout layout = layoutFor(sides[0].bias(), viewport.size);
    const double reach = std::max(m_routines.front().reach, m_routines.back().reach);
    const auto paintMap = [&](const QRectF& box, const Frame& own, const Bias& bias,
                              const QString& title) {
        paintHeatMap(painter, own, box, bias, reach, title);
        if (layout.namesAxes)
            paintHeatAxes(painter, own, box);
    };
    paintMap(layout.maps[0], sides[0].frame, sides[0].bias(), mapTitle(sides[0].frame));
    if (compares()) {
        paintMap(layout.maps[1], frame, sides[1].bias(), mapTitle(frame));
        paintComparedWords(painter, sides[0], sides[1], layout.words[0], Qt::AlignRight);
        paintComparedWords(painter, sides[1], sides[0], layout.words[1], Qt::AlignLeft);
    } else {
        paintMap(layout.maps[1], frame, m_routines[0].fair, Tr::tr("a fair shuffle"));
        paintWordsAndChart(painter, sides[0], m_routines[0].riffleCurve, layout);
    }
    paintHeatLegend(painter, frame.theme(), layout.legend, reach);
}

QString FairnessFigure::describe(const Frame& frame) const
{
    const std::vector<MeasuredSide> sides = sidesAt(frame);
    const auto compared = [](const MeasuredSide& side, const MeasuredSide& other) {
        return Tr::tr("%1, %2: %3")
            .arg(comparedName(side.frame, other.frame), mapTitle(side.frame), findingText(side));
    };
    if (sides.size() == 2)
        return compared(sides[0], sides[1]) + ' ' + compared(sides[1], sides[0]);
    if (sides.size() == 1)
        return Tr::tr("%1: %2").arg(mapTitle(frame), findingText(sides[0])) + ' '
               + methodText(sides[0].bias());
    if (!m_routines.empty())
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
    const std::vector<MeasuredSide> sides = sidesAt(frame);
    if (sides.empty())
        return {};
    const FairnessLayout layout = layoutFor(sides[0].bias(), viewport.size);
    if (const auto& curve = m_routines[0].riffleCurve;
        !curve.empty() && layout.chart.contains(point)) {
        const std::size_t riffles = rifflesAt(point, layout.chart, curve);
        return {.text = Tr::tr("After %1 riffle(s): %L2 from fair", nullptr, pluralOf(riffles))
                            .arg(riffles)
                            .arg(curve[riffles], 0, 'f', 3),
                .step = toCount(riffles)};
    }
    if (!layout.maps[0].contains(point))
        return hitHeatMap(point, frame, layout.maps[1],
                          compares() ? sides[1].bias() : m_routines[0].fair);
    const Hit hit = hitHeatMap(point, sides[0].frame, layout.maps[0], sides[0].bias());
    // Only a card of the present deck can be followed.
    return compares() ? Hit{hit.text} : hit;
}

bool canMeasureFairness(const Frame& frame)
{
    return frame.routine().isRandom() && frame.deck().size() <= limits::biasDeck;
}

FigurePointer measuredFigure(const Frame& frame, double effort, const FigureWork& work)
{
    std::vector<Frame> frames{frame};
    if (frame.pinned && canMeasureFairness(frame.ofPinned()))
        frames.insert(frames.begin(), frame.ofPinned());
    std::vector<Fairness> routines;
    const auto report = [&](double share) {
        if (work.progress)
            work.progress((static_cast<double>(routines.size()) + share)
                          / static_cast<double>(frames.size()));
    };
    routines.reserve(frames.size());
    for (const Frame& own : frames)
        routines.push_back(measureFairness(own, effort, work.stop, report));
    return std::make_shared<const FairnessFigure>(std::move(routines));
}

} // namespace

FigurePointer makeFairnessFigure(const Frame& frame, const FigureWork& work)
{
    if (!canMeasureFairness(frame))
        return std::make_shared<const FairnessFigure>();
    if (work.showDraft)
        work.showDraft(measuredFigure(frame, 1.0 / 16, {work.stop}));
    return measuredFigure(frame, 1, work);
}

} // namespace faro::ui
