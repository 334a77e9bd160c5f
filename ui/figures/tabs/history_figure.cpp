#include "tabs/history_figure.h"

#include "display_text.h"
#include "paint/card_painter.h"
#include "paint/cell_canvas.h"
#include "paint/text_painter.h"
#include "stage/stage_captions.h"

#include <QPainter>

#include <functional>

namespace faro::ui {
namespace {

constexpr double textSize = 12;
constexpr double letterWidth = 6.6; // A generous average, so that layout needs no font.
constexpr double noteWidth = 104;
constexpr double narrowestTile = 7;
constexpr double thinnestRow = 14;

/// "after 3rd shuffle", or briefly "3rd". In a routine of several moves, "round 2: out" and then
/// "cut 9".
QString rowName(const Frame& frame, const Count& step, bool brief)
{
    const std::size_t moves = frame.routine.moves().size();
    if (step == 0)
        return Tr::tr("original");
    if (moves == 1)
        return brief ? ordinalText(step) : Tr::tr("after %1 shuffle").arg(ordinalText(step));
    const Count index = (step - 1) % moves;
    const QString move = QString::fromStdString(toString(frame.routine.moves()[index.get_ui()]));
    return index == 0 && !brief
               ? Tr::tr("round %1: %2").arg(numberText((step - 1) / moves + 1, 12), move)
               : move;
}

double namesWidth(const Frame& frame, bool brief)
{
    const auto moves = frame.routine.moves();
    const Count lastRound = (frame.span.last() / moves.size() + 1) * moves.size();
    auto letters = static_cast<std::size_t>(
        std::max(rowName(frame, lastRound + 1, brief).size(), rowName(frame, 0, brief).size()));
    for (const Move& move : moves)
        letters = std::max(letters, move.number() ? move.name().size() + 3 : move.name().size());
    return std::round(static_cast<double>(letters) * letterWidth) + 18;
}

/// Names give way before the cards' labels do.
bool hasBriefNames(const Frame& frame, double width)
{
    const auto pitch = [&](bool brief) {
        return (width - namesWidth(frame, brief) - noteWidth)
               / static_cast<double>(frame.deck.size());
    };
    return pitch(false) < 13 && tilesHaveLabels(frame.deck, {pitch(true) - 1, 20});
}

void paintNote(QPainter& painter, const Frame& frame, const Count& step, const QRectF& box)
{
    const bool restored = frame.timeline->isRestoredAt(step);
    const auto card = step > 0 && frame.showsCheckCards() ? frame.timeline->checkCardAfter(step - 1)
                                                          : std::nullopt;
    const QString check = card ? Tr::tr("cut at %1").arg(cardText(frame.deck, *card)) : QString();
    if (restored)
        paintLine(painter, box, card ? check + " ✓" : Tr::tr("✓ restored"),
                  {textSize, frame.theme.good, Qt::AlignLeft, !card});
    else
        paintLine(painter, box, check, {textSize, frame.theme.mutedInk});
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

/// Too narrow for a column each, neighbours stand in stacks, so that every card still shows and a
/// regular order looks regular. Where even stacks will not do, the row is sampled.
void paintCells(QPainter& painter, const QColor& panel, const CellLine& line, const QRectF& clip,
                const std::function<QRgb(Position)>& colorAt)
{
    // A look-up in a large deck misses the cache, so each sample is three pixels tall.
    constexpr double sampleHeight = 3;
    const auto stack = static_cast<Position>(std::ceil(1.6 / line.pitch));
    const bool stacked = stack <= line.first.height();
    const double height =
        stacked ? line.first.height() : std::round(line.first.height() / sampleHeight);
    CellCanvas canvas(painter, {clip.left(), 0, clip.width(), height}, panel);
    if (!stacked)
        canvas.fill({{line.first.left(), 0, line.pitch, height}, line.pitch, line.count}, colorAt);
    for (Position level = 0; stacked && level < stack; ++level) {
        const CellLine cells{
            {line.first.left(), height * level / stack, line.pitch * stack, height / stack},
            line.pitch * stack,
            (line.count - level + stack - 1) / stack};
        canvas.fill(cells, [&](Position column) { return colorAt(column * stack + level); });
    }
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.translate(0, line.first.top());
    painter.scale(1, line.first.height() / height);
    canvas.paint(painter);
    painter.restore();
}

/// `fade` is towards the panel's colour. Labels keep their contrast.
void paintCards(QPainter& painter, const Frame& frame, const Order& order, const CellLine& line,
                const QRectF& clip, double fade)
{
    constexpr double unlit = 0.8;
    const QRgb panel = frame.theme.panel.rgb();
    if (line.pitch < narrowestTile) {
        const CellColors plain(frame.theme.ramp, line.count);
        paintCells(painter, frame.theme.panel, line, clip,
                   [&, lit = plain.tinted(panel, fade),
                    dim = plain.tinted(panel, unlit)](Position position) {
                       const Card card = order[position];
                       return frame.dims(card) ? dim(card) : lit(card);
                   });
        return;
    }
    const auto [begin, end] = line.within(clip);
    for (Position position = begin; position < end; ++position) {
        const Card card = order[position];
        const double amount = frame.dims(card) ? unlit : fade;
        paintTile(painter, frame, card, line.cell(position),
                  mix(rampColor(frame.theme.ramp, card, line.count), panel, amount));
        if (amount > 0 && frame.deck.hasPlayingCards()) {
            QColor veil = frame.theme.panel;
            veil.setAlphaF(static_cast<float>(amount * amount));
            painter.fillRect(line.cell(position).toAlignedRect(), veil);
        }
    }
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
    paintCards(painter, frame, order, line, clip, toCome ? 0.52 : 0);
    if (frame.followed) {
        painter.setClipRect(clip.adjusted(-4, -2, 4, 2).toAlignedRect());
        paintFollowRing(painter, theme, line.cell(order.positionOf(*frame.followed)));
    }
    painter.restore();

    paintLine(painter, {band.topLeft(), QPointF(area.left() - 7, band.bottom())},
              rowName(frame, step, hasBriefNames(frame, band.width() + 12)),
              {textSize, toCome ? theme.mutedInk : theme.ink, Qt::AlignRight});
    paintNote(painter, frame, step,
              {QPointF(area.right() + 8, band.top()), band.bottomRight() - QPointF(10, 0)});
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
    const double left =
        std::min(namesWidth(frame, hasBriefNames(frame, size.width())), size.width() * 0.4);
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
    return Tr::tr("A row for each move, each card in the colour of its starting place. "
                  "The present row is “%1”.")
        .arg(rowName(frame, frame.step, false));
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
