#include "history_figure.h"

#include "card_painter.h"
#include "cell_canvas.h"
#include "stage_words.h"
#include "text_painter.h"
#include "words.h"

#include <QPainter>

namespace faro::ui {
namespace {

constexpr double textSize = 12;
constexpr double letterWidth = 6.6; // A generous average, so that layout needs no font.
constexpr double noteWidth = 86;
constexpr double narrowestTile = 7;

QString rowName(const Count& step)
{
    return step == 0 ? Tr::tr("original") : Tr::tr("after %1 shuffle").arg(ordinalText(step));
}

/// Where the rows and their cards lie.
class Rows {
public:
    Rows(const Frame& frame, const Viewport& viewport, const ZoomRange& range)
        : m_frame(frame), m_viewport(viewport),
          m_height(HistoryFigure::rowHeight(frame, viewport.size)), m_cards(viewport.content(range))
    {
    }

    int first() const { return static_cast<int>(m_viewport.scroll); }
    int end() const
    {
        return std::min(m_frame.span.steps + 1, indexAt(m_viewport.size.height()) + 1);
    }
    Count step(int row) const { return m_frame.span.first + row; }

    int indexAt(double y) const
    {
        return static_cast<int>(
            std::floor((y - HistoryFigure::padding) / m_height + m_viewport.scroll));
    }

    QRectF band(int row) const
    {
        return {6, HistoryFigure::padding + (row - m_viewport.scroll) * m_height,
                m_viewport.size.width() - 12, m_height};
    }

    CellLine cards(int row) const
    {
        const Position size = m_frame.timeline->size();
        const double pitch = m_cards.width() / size;
        const double gap = pitch < narrowestTile ? 0 : std::clamp(pitch * 0.08, 1.0, 4.0);
        return {{m_cards.left(), std::round(band(row).top() + 2), pitch - gap,
                 std::round(m_height - 4)},
                pitch,
                size};
    }

private:
    const Frame& m_frame;
    const Viewport& m_viewport;
    double m_height;
    QRectF m_cards;
};

void paintCards(QPainter& painter, const Frame& frame, const Order& order, const CellLine& line,
                const QRectF& clip)
{
    const QRgb panel = frame.theme.panel.rgb();
    const auto shown = [&](Card card, QRgb color) {
        return frame.dims(card) ? mix(color, panel, 0.8) : color;
    };
    if (line.pitch >= narrowestTile) {
        const auto [begin, end] = line.within(clip);
        for (Position position = begin; position < end; ++position) {
            const Card card = order[position];
            paintTile(painter, frame, card, line.cell(position),
                      shown(card, rampColor(frame.theme.ramp, card, line.count)));
        }
        return;
    }
    const CellColors colors(frame.theme.ramp, line.count);
    CellCanvas canvas(painter, {clip.left(), line.first.top(), clip.width(), line.first.height()},
                      frame.theme.panel);
    canvas.fill(line, [&](Position position) {
        const Card card = order[position];
        return shown(card, colors(card));
    });
    canvas.paint(painter);
}

void paintRow(QPainter& painter, const Frame& frame, const Rows& rows, int row, const QRectF& area)
{
    const Theme& theme = frame.theme;
    const Count step = rows.step(row);
    const QRectF band = rows.band(row);
    const bool present = step == frame.step;
    if (present) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(theme.accentWash);
        painter.drawRoundedRect(band, 5, 5);
    }

    const Order order = frame.timeline->orderAt(step);
    const CellLine line = rows.cards(row);
    const QRectF clip(area.left(), band.top(), area.width(), band.height());
    painter.save();
    painter.setClipRect(clip.toAlignedRect());
    paintCards(painter, frame, order, line, clip);
    if (step > frame.step) {
        QColor veil = theme.panel;
        veil.setAlphaF(0.42F);
        painter.fillRect(clip.toAlignedRect(), veil);
    }
    if (frame.followed) {
        painter.setClipRect(clip.adjusted(-4, -2, 4, 2).toAlignedRect());
        paintFollowRing(painter, theme, line.cell(order.positionOf(*frame.followed)));
    }
    painter.restore();

    paintLine(painter, {band.topLeft(), QPointF(area.left() - 10, band.bottom())}, rowName(step),
              {textSize, step > frame.step ? theme.mutedInk : theme.ink, Qt::AlignRight});
    if (step == frame.timeline->lastStep()) {
        paintLine(painter, {QPointF(area.right() + 8, band.top()), band.bottomRight()},
                  Tr::tr("✓ restored"), {textSize, theme.good, Qt::AlignLeft, true});
    }
}

} // namespace

double HistoryFigure::rowHeight(const Frame& frame, QSizeF size)
{
    const double least = frame.deck.hasPlayingCards() ? 29 : 22;
    const double fitting = (size.height() - 2 * padding) / (frame.span.steps + 1);
    return std::floor(std::clamp(fitting, least, 44.0));
}

ZoomRange HistoryFigure::zoomRange(const Frame& frame, QSizeF size) const
{
    const auto letters = static_cast<double>(rowName(frame.span.last() + 1).size());
    const double left = std::min(std::round(letters * letterWidth) + 22, size.width() * 0.4);
    const auto cards = static_cast<double>(frame.deck.size());
    const double widestTile = frame.deck.isNumbered() || frame.deck.hasPlayingCards() ? 56 : 110;
    const double width = std::clamp(size.width() - left - noteWidth, 1.0, cards * widestTile);
    return {
        {left, 0, width, size.height()}, frame.timeline ? cards * widestTile / width : 1, false};
}

void HistoryFigure::paint(QPainter& painter, const Frame& frame, const Viewport& viewport) const
{
    if (!frame.timeline) {
        paintParagraph(painter, {{}, viewport.size}, describe(frame),
                       {13, frame.theme.mutedInk, Qt::AlignHCenter});
        return;
    }
    const ZoomRange range = zoomRange(frame, viewport.size);
    const Rows rows(frame, viewport, range);
    for (int row = rows.first(); row < rows.end(); ++row)
        paintRow(painter, frame, rows, row, range.area);
}

QString HistoryFigure::describe(const Frame& frame) const
{
    if (!frame.timeline)
        return Tr::tr("History shows the decks that the stage can hold.");
    return Tr::tr("A row for each shuffle, each card in the colour of its starting place. "
                  "The present row is “%1”.")
        .arg(rowName(frame.step));
}

Hit HistoryFigure::hitTest(QPointF point, const Frame& frame, const Viewport& viewport) const
{
    if (!frame.timeline)
        return {};
    const ZoomRange range = zoomRange(frame, viewport.size);
    const Rows rows(frame, viewport, range);
    const int row = rows.indexAt(point.y());
    if (row < 0 || row > frame.span.steps)
        return {};
    Hit hit{.step = rows.step(row)};
    const CellLine line = rows.cards(row);
    const double index = std::floor((point.x() - line.first.left()) / line.pitch);
    if (range.area.contains(point) && index >= 0 && index < line.count) {
        const auto position = static_cast<Position>(index);
        hit.card = frame.timeline->orderAt(*hit.step)[position];
        hit.text = cardAndPosition(frame, *hit.card, position);
    }
    return hit;
}

std::optional<QPointF> HistoryFigure::locateFollowed(const Frame& frame,
                                                     const Viewport& viewport) const
{
    if (!frame.timeline || !frame.followed)
        return {};
    const Rows rows(frame, viewport, zoomRange(frame, viewport.size));
    const Position position = frame.timeline->orderAt(frame.step).positionOf(*frame.followed);
    return QPointF(rows.cards(0).cell(position).center().x(), viewport.size.height() / 2);
}

} // namespace faro::ui
