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
constexpr double restoredWidth = 86;
constexpr double checkWidth = 84;
constexpr double narrowestTile = 7;
constexpr double thinnestRow = 14;

/// "after 3rd shuffle"; or, in a routine of several moves, "round 2: out" and then "cut 9".
QString rowName(const Frame& frame, const Count& step)
{
    const std::size_t moves = frame.routine.moves().size();
    if (step == 0)
        return Tr::tr("original");
    if (moves == 1)
        return Tr::tr("after %1 shuffle").arg(ordinalText(step));
    const Count index = (step - 1) % moves;
    const QString move = QString::fromStdString(toString(frame.routine.moves()[index.get_ui()]));
    return index == 0 ? Tr::tr("round %1: %2").arg(numberText((step - 1) / moves + 1, 12), move)
                      : move;
}

double longestName(const Frame& frame)
{
    const auto moves = frame.routine.moves();
    const Count lastRound = (frame.span.last() / moves.size() + 1) * moves.size();
    auto letters = static_cast<std::size_t>(rowName(frame, lastRound + 1).size());
    for (const Move& move : moves)
        letters = std::max(letters, move.name().size() + (move.number() ? 8 : 0));
    return static_cast<double>(letters) * letterWidth;
}

/// A routine of several moves takes so many rounds that its last row can do without its check card.
double noteWidth(const Frame& frame)
{
    return frame.showsCheckCards() && frame.routine.moves().size() == 1
               ? restoredWidth + checkWidth - 12
               : restoredWidth + 8;
}

void paintNotes(QPainter& painter, const Frame& frame, const Count& step, QRectF box)
{
    const bool restored = frame.cycles() && step == frame.timeline->lastStep();
    const bool hasRoom = !restored || frame.routine.moves().size() == 1;
    if (const auto card = step > 0 && hasRoom && frame.showsCheckCards()
                              ? frame.timeline->checkCardAfter(step - 1)
                              : std::nullopt) {
        paintLine(painter, {box.topLeft(), QSizeF(checkWidth - 12, box.height())},
                  Tr::tr("check %1").arg(cardText(frame.deck, *card)),
                  {textSize, frame.theme.mutedInk});
        box.setLeft(box.left() + checkWidth - 12);
    }
    if (restored)
        paintLine(painter, box, Tr::tr("✓ restored"),
                  {textSize, frame.theme.good, Qt::AlignLeft, true});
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
    // A look-up in a large deck misses the cache, so each sample is three pixels tall.
    constexpr double stretch = 3;
    const CellLine squat{
        {line.first.left(), 0, line.first.width(), std::round(line.first.height() / stretch)},
        line.pitch,
        line.count};
    CellCanvas canvas(painter, {clip.left(), 0, clip.width(), squat.first.height()},
                      frame.theme.panel);
    canvas.fill(squat, [&](Position position) {
        const Card card = order[position];
        return shown(card, colors(card));
    });
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.translate(0, line.first.top());
    painter.scale(1, line.first.height() / squat.first.height());
    canvas.paint(painter);
    painter.restore();
}

void paintRow(QPainter& painter, const Frame& frame, const Rows& rows, int row, const QRectF& area)
{
    const Theme& theme = frame.theme;
    const Count step = rows.step(row);
    const QRectF band = rows.band(row);
    const bool toCome = frame.onScreen && step > frame.step;
    if (frame.onScreen && step == frame.step) {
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
    if (toCome) {
        QColor veil = theme.panel;
        veil.setAlphaF(0.42F);
        painter.fillRect(clip.toAlignedRect(), veil);
    }
    if (frame.followed) {
        painter.setClipRect(clip.adjusted(-4, -2, 4, 2).toAlignedRect());
        paintFollowRing(painter, theme, line.cell(order.positionOf(*frame.followed)));
    }
    painter.restore();

    paintLine(painter, {band.topLeft(), QPointF(area.left() - 10, band.bottom())},
              rowName(frame, step),
              {textSize, toCome ? theme.mutedInk : theme.ink, Qt::AlignRight});
    paintNotes(painter, frame, step, {QPointF(area.right() + 8, band.top()), band.bottomRight()});
}

} // namespace

double HistoryFigure::rowHeight(const Frame& frame, QSizeF size)
{
    const double legible = frame.deck.hasPlayingCards() ? 29 : 22;
    const double least = frame.onScreen ? legible : thinnestRow;
    const double fitting = (size.height() - 2 * padding) / (frame.span.steps + 1);
    return std::floor(std::clamp(fitting, least, 44.0));
}

double HistoryFigure::heightFor(const Frame& frame, double /*width*/, double most) const
{
    const int rows = frame.span.steps + 1;
    return rows
               * std::clamp(std::floor((most - 2 * padding) / rows), thinnestRow,
                            rows <= 60 ? 36.0 : 22.0)
           + 2 * padding;
}

ZoomRange HistoryFigure::zoomRange(const Frame& frame, QSizeF size) const
{
    const double left = std::min(std::round(longestName(frame)) + 22, size.width() * 0.4);
    const auto cards = static_cast<double>(frame.deck.size());
    const double widestTile = frame.deck.isNumbered() || frame.deck.hasPlayingCards() ? 56 : 110;
    const double width =
        std::clamp(size.width() - left - noteWidth(frame), 1.0, cards * widestTile);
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
    return Tr::tr("A row for each move, each card in the colour of its starting place. "
                  "The present row is “%1”.")
        .arg(rowName(frame, frame.step));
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
