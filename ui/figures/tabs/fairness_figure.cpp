#include "tabs/fairness_figure.h"

#include "display_text.h"
#include "paint/text_painter.h"
#include "tabs/fairness_charts.h"

#include <faro/riffle_distance.h>

#include <QPainter>

namespace faro::ui {
namespace {

constexpr double headerHeight = 62;
constexpr double mapGap = 44;
constexpr double legendWidth = 140;

QString findingText(const Bias& bias, const Frame& frame)
{
    return translated(biasFinding(bias, frame.numbering.labelled(frame.deck), frame.routine,
                                  frame.numbering.fromZero ? 0 : 1));
}

QString methodText(const Bias& bias)
{
    const QString method =
        bias.trials ? Tr::tr("From %1 trials; what chance alone could explain is drawn as fair.")
                          .arg(numberText(*bias.trials))
                    : Tr::tr("Exact, from every possible sequence of picks.");
    return bias.distance
               ? method + ' ' + Tr::tr("Distance from fair: %1.").arg(*bias.distance, 0, 'g', 3)
               : method;
}

} // namespace

QRectF FairnessFigure::mapBox(int map, QSizeF size) const
{
    const double room = (size.width() - legendWidth - 2 * mapGap) * (hasChart() ? 0.55 : 1);
    const double side =
        std::floor(std::max(10.0, std::min(size.height() - headerHeight - 22, room / 2)));
    const double spare = hasChart() ? 0 : std::floor(room / 2 - side);
    return {spare + mapGap + map * (side + mapGap), headerHeight, side, side};
}

void FairnessFigure::paint(QPainter& painter, const Frame& frame, const Viewport& viewport) const
{
    const Theme& theme = frame.theme;
    const QRectF inner = QRectF({}, viewport.size).adjusted(14, 0, -14, 0);
    if (!m_fairness) {
        paintParagraph(painter, inner, describe(frame), {14, theme.mutedInk, Qt::AlignHCenter});
        return;
    }
    const Bias& bias = m_fairness->bias;
    paintLine(painter, {inner.left(), 5, inner.width(), 20}, findingText(bias, frame),
              {14, theme.ink, Qt::AlignLeft, true});
    paintLine(painter, {inner.left(), 24, inner.width(), 18}, methodText(bias),
              {12, theme.mutedInk});

    const double reach = heatReach(bias);
    const QRectF second = mapBox(1, viewport.size);
    paintHeatMap(painter, frame, mapBox(0, viewport.size), bias, reach,
                 QString::fromStdString(toString(frame.routine)));
    paintHeatMap(painter, frame, second, m_fairness->fair, reach, Tr::tr("a fair shuffle"));
    paintHeatLegend(
        painter, theme,
        {second.right() + 16, second.top(), legendWidth - 16, std::min(second.height(), 160.0)},
        reach);

    const QRectF chart(QPointF(second.right() + legendWidth, headerHeight - 8),
                       inner.bottomRight() - QPointF(6, 0));
    if (!bias.orders.empty())
        paintOrderBars(painter, frame, chart, bias);
    else if (const auto riffles = rifflesIn(frame.routine))
        paintRiffleCurve(painter, theme, chart, m_fairness->riffleCurve, *riffles);
}

QString FairnessFigure::describe(const Frame& frame) const
{
    if (m_fairness)
        return findingText(m_fairness->bias, frame) + ' ' + methodText(m_fairness->bias);
    if (frame.routine.isRandom())
        return Tr::tr("Fairness is measured for decks of up to %1 cards.")
            .arg(numberText(limits::biasDeck));
    return Tr::tr(
        "This routine is fixed: it gives the same order every time.\n"
        "Pick a random one under Routine, such as Thinaso or Riffle, to see how fair it is.");
}

Hit FairnessFigure::hitTest(QPointF point, const Frame& frame, const Viewport& viewport) const
{
    for (int map = 0; m_fairness && map < 2; ++map) {
        const QRectF box = mapBox(map, viewport.size);
        if (!box.contains(point))
            continue;
        const Bias& bias = map == 0 ? m_fairness->bias : m_fairness->fair;
        const auto index = [&](double offset) {
            return std::min(static_cast<Position>(offset / box.width() * bias.size), bias.size - 1);
        };
        const Card card = index(point.y() - box.top());
        const Position to = index(point.x() - box.left());
        return {.text = Tr::tr("Card %1 ends at position %2: %3%")
                            .arg(frame.cardText(card), frame.positionText(to),
                                 QString::number(100 * bias.chance(card, to), 'f', 2)),
                .card = card};
    }
    return {};
}

FigurePointer makeFairnessFigure(const Frame& frame, const FigureWork& work)
{
    const DeckSize size = frame.deck.size();
    if (!frame.routine.isRandom() || size > limits::biasDeck)
        return std::make_shared<const FairnessFigure>();
    const Routine fair = parseRoutine("fisher-yates");
    if (const auto exact = exactBias(size, frame.routine, work.stop))
        return std::make_shared<const FairnessFigure>(
            Fairness{*exact, *exactBias(size, fair, work.stop)});

    constexpr std::uint64_t mostCardMoves = 100'000'000;
    const std::uint64_t trials = std::clamp<std::uint64_t>(
        mostCardMoves / (size * frame.routine.moves().size()), 1, 1'000'000);
    const auto riffles = rifflesIn(frame.routine);
    const auto curve = riffles ? RiffleDistance(size, work.stop).curve(*riffles, work.stop)
                               : std::vector<double>();
    BiasSampler sampler(size, frame.routine, frame.seed);
    BiasSampler fairSampler(size, fair, frame.seed);
    for (std::uint64_t done = trials / 256 + 1;;
         done = std::min(trials, done + std::min(done, trials / 10 + 1))) {
        sampler.runUntil(done, work.stop);
        fairSampler.runUntil(done, work.stop);
        auto figure = std::make_shared<const FairnessFigure>(
            Fairness{sampler.result(), fairSampler.result(), curve});
        if (done == trials)
            return figure;
        if (work.progress)
            work.progress(static_cast<double>(done) / static_cast<double>(trials));
        if (work.showDraft)
            work.showDraft(figure);
    }
}

} // namespace faro::ui
