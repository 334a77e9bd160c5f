#include "tabs/sizes_figure.h"

#include "display_text.h"
#include "paint/card_painter.h"
#include "paint/text_painter.h"
#include "secrets.h"

#include <faro/cycle_count.h>

#include <QPainter>

#include <cmath>
#include <new>

namespace faro::ui {
namespace {

constexpr double countAxisRoom = 88;
constexpr std::size_t mostDots = 1500;

/// The shuffle that is plotted for a frame.
PerfectShuffle plottedShuffle(const Frame& frame)
{
    return frame.routine().isOnePerfectShuffle() ? *frame.routine().moves().front().perfect()
                                                 : PerfectShuffle{};
}

Lead leadOf(const Frame& frame)
{
    return plottedShuffle(frame).lead;
}

/// Without a sieve, ten million sizes would take many seconds.
DeckSize largestPlotted(DeckSize piles)
{
    return piles == 2 ? 10'000'000 : 1'000'000;
}

/// The present deck's count under the shuffle that is plotted.
Count presentCount(const Frame& frame)
{
    return cycleCount(frame.deck().size(),
                      frame.routine().isOnePerfectShuffle() ? frame.routine() : Routine());
}

QString sizeAndCount(const Frame& frame, DeckSize size, const Count& count)
{
    const int n = pluralOf(count);
    const QString text =
        (leadOf(frame) == Lead::top ? Tr::tr("%1 cards: %2 out-shuffle(s)", nullptr, n)
                                    : Tr::tr("%1 cards: %2 in-shuffle(s)", nullptr, n))
            .arg(numberText(size), numberText(count));
    const DeckSize piles = plottedShuffle(frame).piles;
    return piles == 2
               ? text
               : Tr::tr("%1 in %2 pile(s)", nullptr, pluralOf(piles)).arg(text, numberText(piles));
}

/// The sizes that the piles divide, between two values of the x axis.
struct Stretch {
    DeckSize piles;
    std::size_t first = 0;
    std::span<const std::uint32_t> counts;

    Stretch(const CountsBySize& table, Lead lead, double low, double high) : piles(table.piles())
    {
        const std::span<const std::uint32_t> all = table.counts(lead);
        const auto index = [&](double i) {
            return static_cast<std::size_t>(std::clamp(i, 0.0, static_cast<double>(all.size())));
        };
        const auto step = static_cast<double>(piles);
        first = index(std::ceil(low / step - 1));
        counts = all.subspan(first, std::max(index(high / step), first) - first);
    }

    DeckSize size(std::size_t i) const { return piles * (first + i + 1); }
    QPointF point(const Axes& axes, std::size_t i) const
    {
        return axes.point(static_cast<double>(size(i)), counts[i]);
    }
};

void paintDots(QPainter& painter, const Theme& theme, const Axes& axes, const Stretch& stretch)
{
    const double radius = stretch.counts.size() < 200 ? 3 : 1.8;
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme.accent);
    for (std::size_t i = 0; i < stretch.counts.size(); ++i)
        painter.drawEllipse(stretch.point(axes, i), radius, radius);
}

/// Too many for dots: the more sizes fall on a pixel, the stronger its colour.
void paintDensity(QPainter& painter, const Theme& theme, const Axes& axes, const Stretch& stretch)
{
    const double scale = stretch.counts.size() < 30'000 ? 0.5 : 1;
    const QSize pixels = (axes.area.size() * scale).toSize().expandedTo({1, 1});
    QImage image(pixels, QImage::Format_Indexed8);
    if (image.isNull() && !pixels.isEmpty())
        throw std::bad_alloc();
    image.fill(0);
    const std::span hits(image.bits(), static_cast<std::size_t>(image.sizeInBytes()));
    const double perSize = (pixels.width() - 0.01) / static_cast<double>(stretch.counts.size());
    const double perCount = (pixels.height() - 0.01) / axes.y.high;
    const qsizetype stride = image.bytesPerLine();
    qsizetype i = 0;
    for (const std::uint32_t count : stretch.counts) {
        const qsizetype y = pixels.height() - 1 - static_cast<qsizetype>(count * perCount);
        uchar& hit = hits[static_cast<std::size_t>(
            y * stride + static_cast<qsizetype>(static_cast<double>(i++) * perSize))];
        hit = static_cast<uchar>(std::min(hit + 1, 255));
    }
    QList<QRgb> shades{0};
    for (int n = 1; n < 256; ++n)
        shades << qRgba(theme.accent.red(), theme.accent.green(), theme.accent.blue(),
                        std::min(255, 150 + 12 * n));
    image.setColorTable(shades);
    painter.drawImage(axes.area, image);
}

void paintDiamond(QPainter& painter, const Theme& theme, QPointF center)
{
    constexpr double reach = 5.5;
    painter.setPen(QPen(theme.panel, 1));
    painter.setBrush(theme.good);
    painter.drawPolygon(QPolygonF({center - QPointF(reach, 0), center - QPointF(0, reach),
                                   center + QPointF(reach, 0), center + QPointF(0, reach)}));
}

QPen topLinePen(const Theme& theme)
{
    return {theme.mutedInk, 1, Qt::DashLine};
}

void paintTopLine(QPainter& painter, const Theme& theme, const Axes& axes, Lead lead)
{
    const auto pointAt = [&](double size) {
        const auto cards = static_cast<DeckSize>(std::max(size, 2.0));
        return axes.point(std::max(size, 2.0), static_cast<double>(longestCount(cards, lead)));
    };
    painter.setPen(topLinePen(theme));
    painter.drawLine(pointAt(axes.x.low), pointAt(axes.x.high));
}

void paintLowestPoints(QPainter& painter, const Theme& theme, const Axes& axes,
                       const Stretch& stretch, Lead lead)
{
    for (const DeckSize size : quickestSizes(largestPlotted(stretch.piles), lead, stretch.piles)) {
        if (size >= stretch.size(0) && size < stretch.size(stretch.counts.size()))
            paintDiamond(painter, theme,
                         stretch.point(axes, (size - stretch.size(0)) / stretch.piles));
    }
}

/// In some numbers of piles, such as any square, no deck is as slow as the top line.
QString topLineName(const CountsBySize& counts, Lead lead, bool brief = false)
{
    if (!counts.reachesLongestCount(lead))
        return Tr::tr("Top line: a limit that no deck reaches");
    if (brief)
        return Tr::tr("Top line: the slowest decks");
    return lead == Lead::top
               ? Tr::tr(
                     "Top line: the slowest decks, where one card visits every place but the ends")
               : Tr::tr("Top line: the slowest decks, where one card visits every place");
}

/// The result is empty if no size is a lowest point.
QString lowestPointsName(const PerfectShuffle& shuffle)
{
    if (shuffle.piles > 2)
        return shuffle.lead == Lead::top
                   ? Tr::tr("Lowest points: the powers of %1").arg(numberText(shuffle.piles))
                   : QString();
    return shuffle.lead == Lead::top ? Tr::tr("Lowest points: the powers of two")
                                     : Tr::tr("Lowest points: the powers of two, less 2");
}

/// The key lies in the corner above the top line, where no size can be until the chart is panned.
/// A low chart has no room there, so its key stands at either side of the axis's title.
void paintSizesKey(QPainter& painter, const Theme& theme, const QRectF& area,
                   const CountsBySize& counts, const PerfectShuffle& shuffle)
{
    constexpr double sampleWidth = 26;
    constexpr double titleReach = 38;
    const bool isLow = area.height() < 120;
    const TextStyle style{isLow ? 11 : std::clamp(area.height() / 14, 12.0, 15.0),
                          isLow ? theme.mutedInk : theme.ink};
    const auto name = [&](const QString& text, bool isFirst) {
        QRectF row(0, 0, sampleWidth + textWidth(painter, text, style) + 4, style.size + 5);
        if (!isLow) {
            row.moveTopLeft(area.topLeft() + QPointF(6, isFirst ? 1 : 1 + row.height()));
        } else if (isFirst) {
            row.moveTopRight({std::min(area.left() + row.width(), area.center().x() - titleReach),
                              area.bottom() + 19});
        } else {
            row.moveTopRight({area.right() + 36, area.bottom() + 19});
            row.setLeft(std::max(row.left(), area.center().x() + titleReach - 8));
        }
        painter.fillRect(row, theme.panel);
        paintFittedLine(painter, row.adjusted(sampleWidth, 0, 0, 0), text, style, 9);
        return QPointF(row.left() + sampleWidth / 2 - 1, row.center().y());
    };
    const QPointF line = name(topLineName(counts, shuffle.lead, isLow || area.width() < 900), true);
    painter.setPen(topLinePen(theme));
    painter.drawLine(line - QPointF(9, -3), line + QPointF(9, -3));
    if (const QString lowest = lowestPointsName(shuffle); !lowest.isEmpty())
        paintDiamond(painter, theme, name(lowest, false));
}

/// Returns a warning if the chart is not about the frame's routine, and otherwise a hint.
QString sizesRemark(const Frame& frame)
{
    if (!frame.routine().isOnePerfectShuffle())
        return Tr::tr("This chart is about out-shuffles, not your routine.");
    return frame.givesHints() ? Tr::tr("Scroll to zoom, click a size to open it.") : QString();
}

} // namespace

SizesFigure::SizesFigure(const Frame& frame, const std::stop_token& stop)
    : m_counts(largestPlotted(plottedShuffle(frame).piles), stop, plottedShuffle(frame).piles)
{
}

bool SizesFigure::hasDataFor(const Frame& frame) const
{
    return plottedShuffle(frame).piles == m_counts.piles();
}

double SizesFigure::largestSize() const
{
    return static_cast<double>(largestPlotted(m_counts.piles()));
}

ZoomRange SizesFigure::zoomRange(const Frame& /*frame*/, QSizeF size) const
{
    const QSizeF room = size - QSizeF(countAxisRoom + 48, 32 + Axes::bottomRoom);
    return {
        {QPointF(countAxisRoom + 8, 32), room.expandedTo({10, 10})}, largestSize() / 20.0, false};
}

Viewport SizesFigure::initialViewport(const Frame& frame, QSizeF size) const
{
    const double range =
        tickInterval(std::max(100.0, 1.2 * static_cast<double>(frame.deck().size())));
    return {size, std::max(1.0, largestSize() / range)};
}

Axes SizesFigure::axes(const Frame& frame, const Viewport& viewport) const
{
    const double low = viewport.pan.x() * largestSize();
    const double high = low + largestSize() / viewport.zoom;
    return {zoomRange(frame, viewport.size).area,
            {low, high, Tr::tr("Deck size")},
            {0, high, Tr::tr("Shuffles")}};
}

std::optional<QPointF> SizesFigure::locateFollowed(const Frame& frame,
                                                   const Viewport& viewport) const
{
    if (static_cast<double>(frame.deck().size()) > largestSize()
        || !showsUnplayedAnswers(frame.view))
        return {};
    const Axes plot = axes(frame, viewport);
    return plot.point(static_cast<double>(frame.deck().size()),
                      std::min(presentCount(frame).get_d(), plot.y.high));
}

void SizesFigure::paint(QPainter& painter, const Frame& frame, const Viewport& viewport) const
{
    const Theme& theme = frame.theme();
    if (!showsUnplayedAnswers(frame.view)) {
        paintParagraph(painter, {{}, viewport.size}, describe(frame),
                       {13, theme.mutedInk, Qt::AlignHCenter});
        return;
    }
    const Axes plot = axes(frame, viewport);
    plot.paint(painter, theme, countAxisRoom);
    if (!hasDataFor(frame))
        return;
    const Stretch stretch(m_counts, leadOf(frame), plot.x.low, plot.x.high);
    paintTopLine(painter, theme, plot, leadOf(frame));
    (stretch.counts.size() <= mostDots ? paintDots : paintDensity)(painter, theme, plot, stretch);
    paintLowestPoints(painter, theme, plot, stretch, leadOf(frame));
    paintSizesKey(painter, theme, plot.area, m_counts, plottedShuffle(frame));

    const auto marked = locateFollowed(frame, viewport);
    if (marked && plot.area.adjusted(-1, -1, 1, 1).contains(*marked))
        paintFollowRing(painter, theme, {*marked, *marked});
    QString present = sizeAndCount(frame, frame.deck().size(), presentCount(frame));
    present = marked ? "◯ " + present : Tr::tr("%1, beyond this chart").arg(present);
    const TextStyle bold{13, theme.ink, Qt::AlignLeft, true};
    const QRectF header(14, 6, viewport.size.width() - 28, 20);
    paintLine(painter, header, present, bold);
    paintLine(
        painter, header.adjusted(textWidth(painter, present, bold) + 20, 0, 0, 0),
        sizesRemark(frame),
        {12, frame.routine().isOnePerfectShuffle() ? theme.mutedInk : theme.ink, Qt::AlignRight});
}

QString SizesFigure::describe(const Frame& frame) const
{
    if (!showsUnplayedAnswers(frame.view))
        return Tr::tr("This chart shows counts, and Hide Answer is on.");
    return Tr::tr("Each deck size is a point, as high as the shuffles that it takes. The points "
                  "lie on rays from the "
                  "corner. %1. %2. Marked: %3. %4")
        .arg(topLineName(m_counts, leadOf(frame)), lowestPointsName(plottedShuffle(frame)),
             sizeAndCount(frame, frame.deck().size(), presentCount(frame)), sizesRemark(frame))
        .trimmed();
}

Hit SizesFigure::hitTest(QPointF point, const Frame& frame, const Viewport& viewport) const
{
    if (!hasDataFor(frame) || !showsUnplayedAnswers(frame.view))
        return {};
    constexpr double reach = 10;
    const Axes plot = axes(frame, viewport);
    const Stretch stretch(m_counts, leadOf(frame),
                          std::max(plot.x.low, plot.xValueAt(point.x() - reach)),
                          std::min(plot.x.high, plot.xValueAt(point.x() + reach)));
    std::optional<std::size_t> nearest;
    double least = reach * reach;
    for (std::size_t i = 0; i < stretch.counts.size(); ++i) {
        const QPointF offset = stretch.point(plot, i) - point;
        if (const double square = QPointF::dotProduct(offset, offset); square < least) {
            least = square;
            nearest = i;
        }
    }
    if (!nearest)
        return {};
    return {.text = sizeAndCount(frame, stretch.size(*nearest), stretch.counts[*nearest]),
            .size = stretch.size(*nearest)};
}

} // namespace faro::ui
