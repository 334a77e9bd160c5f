#include "tabs/compared_fairness_figure.h"

#include "display_text.h"
#include "move_text.h"
#include "paint/text_painter.h"
#include "tabs/fairness_charts.h"
#include "tabs/fairness_text.h"

#include <QStringList>

#include <algorithm>
#include <cmath>

namespace faro::ui {
namespace {

/// The maps meet in the middle, where they are easiest to compare, with their words outside them.
/// In a tab that is narrow but tall, the words go beneath.
struct ComparedLayout {
    std::array<QRectF, 2> words{};
    std::array<QRectF, 2> maps{};
    QRectF legend{};
    bool namesAxes = true;
};

ComparedLayout comparedLayout(QSizeF size)
{
    constexpr double legendWidth = 108;
    constexpr double titleHeight = 22;
    constexpr double gap = 28;
    constexpr double wordsBeneathHeight = 216;
    ComparedLayout layout{.namesAxes = size.height() >= 170};
    const QRectF room = QRectF({}, size).adjusted(14, 4, -14, -4);
    const double height = room.height() - titleHeight - (layout.namesAxes ? 16 : 2);
    const double half = (room.width() - legendWidth) / 2;
    const bool hasWordsBeneath = half < 460 && height >= wordsBeneathHeight + 110;
    const double mapsHeight = hasWordsBeneath ? height - wordsBeneathHeight : height;
    const double side = std::floor(std::max(10.0, std::min(mapsHeight, half * 0.55)));
    const double top = std::floor(room.top() + titleHeight + std::max(0.0, mapsHeight - side) / 2);
    const double left = std::floor(room.left() + half - side);
    layout.maps = {
        QRectF(left, top, side, side),
        QRectF(left + side + legendWidth + (layout.namesAxes ? 16 : 0), top, side, side)};
    layout.legend = {layout.maps[0].right() + 10, top, legendWidth - 10, side};
    if (hasWordsBeneath) {
        const QRectF beneath(room.left(), top + side + 22, half, wordsBeneathHeight - 22);
        layout.words = {beneath, QRectF{QPointF(layout.maps[1].left(), beneath.top()),
                                        QPointF(room.right(), beneath.bottom())}};
        return layout;
    }
    const double width = std::clamp(room.right() - layout.maps[1].right() - gap / 2, 10.0, 400.0);
    const QSizeF words(width, side + titleHeight + (layout.namesAxes ? 16 : 0));
    layout.words = {
        QRectF({left - width - (layout.namesAxes ? gap : gap / 2), top - titleHeight}, words),
        QRectF({layout.maps[1].right() + gap / 2, top - titleHeight}, words)};
    return layout;
}

Frame comparedFrame(const Frame& frame, std::size_t side)
{
    return side == 0 ? frame.ofPinned() : frame;
}

/// Names the routine, and the deck too if the two differ in size.
QString comparedName(const Frame& frame, std::size_t side)
{
    const Frame own = comparedFrame(frame, side);
    const auto& steps = own.routine().steps();
    const QString name = steps.size() == 1
                             ? stepName(steps.front())
                             : QString::fromStdString(toString(own.routine())).left(60);
    return frame.deck().size() == frame.pinned->plan().deck.size()
               ? name
               : Tr::tr("%1, %2 cards").arg(name, numberText(own.deck().size()));
}

/// Under the finding come the chances of the orders, on a scale up to `tallest`, or else the
/// method.
void paintComparedWords(QPainter& painter, const Frame& frame, const Measurement& measurement,
                        const QString& name, QRectF box, Qt::Alignment side, double tallest)
{
    const Theme& theme = frame.theme();
    const bool hasBars =
        !measurement.bias.orders.empty() && box.height() >= 190 && box.width() >= 150;
    const double em =
        std::clamp(std::min(box.width() / 16, box.height() / (hasBars ? 15 : 12)), 12.0, 18.0);
    paintFittedLine(painter, {box.topLeft(), QSizeF(box.width(), em * 1.8)}, name,
                    {em * 1.35, theme.ink, side, true});
    box.setTop(box.top() + em * 2);
    const QRectF finding(box.topLeft(), QSizeF(box.width(), hasBars ? em * 2.6 : box.height()));
    const double used = paintFittedParagraph(painter, finding, findingText(measurement, frame),
                                             {em, theme.ink, side | Qt::AlignTop});
    if (hasBars)
        paintOrderBars(painter, frame, box.adjusted(0, finding.height() + 14, 0, 16),
                       measurement.bias, tallest);
    else if (box.height() - used >= 50)
        paintFittedParagraph(painter, box.adjusted(0, used + em / 2, 0, 0),
                             methodText(measurement.bias),
                             {std::max(11.0, em * 0.8), theme.mutedInk, side | Qt::AlignTop});
}

} // namespace

bool ComparedFairnessFigure::hasDataFor(const Frame& frame) const
{
    return frame.pinned && m_sides[0].at(frame.ofPinned()) != nullptr
           && m_sides[1].at(frame) != nullptr;
}

void ComparedFairnessFigure::paint(QPainter& painter, const Frame& frame,
                                   const Viewport& viewport) const
{
    if (!hasDataFor(frame)) {
        paintParagraph(painter, {{}, viewport.size}, describe(frame),
                       {14, frame.theme().mutedInk, Qt::AlignHCenter});
        return;
    }
    const ComparedLayout layout = comparedLayout(viewport.size);
    const double reach = std::max(m_sides[0].reach, m_sides[1].reach);
    const double tallest = std::max(likeliestOrderChance(m_sides[0].at(frame.ofPinned())->bias),
                                    likeliestOrderChance(m_sides[1].at(frame)->bias));
    for (std::size_t side = 0; side < m_sides.size(); ++side) {
        const Frame own = comparedFrame(frame, side);
        const Measurement& measurement = *m_sides[side].at(own);
        paintComparedWords(painter, own, measurement, comparedName(frame, side), layout.words[side],
                           side == 0 ? Qt::AlignRight : Qt::AlignLeft, tallest);
        paintHeatMap(painter, own, layout.maps[side], measurement.bias, reach, mapTitle(own));
        if (layout.namesAxes)
            paintHeatAxes(painter, own, layout.maps[side]);
    }
    paintHeatLegend(painter, frame.theme(), layout.legend, reach);
}

QString ComparedFairnessFigure::describe(const Frame& frame) const
{
    if (!hasDataFor(frame))
        return Tr::tr("Measuring…");
    QStringList findings;
    for (std::size_t side = 0; side < m_sides.size(); ++side) {
        const Frame own = comparedFrame(frame, side);
        findings << Tr::tr("%1, %2: %3")
                        .arg(comparedName(frame, side), mapTitle(own),
                             findingText(*m_sides[side].at(own), own));
    }
    return findings.join(' ');
}

Hit ComparedFairnessFigure::hitTest(QPointF point, const Frame& frame,
                                    const Viewport& viewport) const
{
    if (!hasDataFor(frame))
        return {};
    const auto maps = comparedLayout(viewport.size).maps;
    // Only a card of the present deck can be followed.
    if (maps[0].contains(point))
        return {hitHeatMap(point, frame.ofPinned(), maps[0], m_sides[0].at(frame.ofPinned())->bias)
                    .text};
    return hitHeatMap(point, frame, maps[1], m_sides[1].at(frame)->bias);
}

} // namespace faro::ui
