#include "tabs/history_figure.h"

#include "display_text.h"
#include "paint/card_painter.h"
#include "paint/ruler.h"
#include "paint/text_painter.h"
#include "tabs/crib_sheet.h"
#include "tabs/history_rows.h"

#include <QPainter>

namespace faro::ui {
namespace {

constexpr double textSize = 12;
constexpr double letterWidth = 6.6; // A generous average, so that layout needs no font.
constexpr double margins = HistoryFigure::firstRowTop + HistoryFigure::padding;
constexpr double thinnestRow = 14;
constexpr double rowNoteWidth = 96; // For a check card, or that the deck is restored.

/// On screen, the row of the restored deck stays at the bottom while the others scroll.
bool pinsLastRow(const Frame& frame)
{
    return frame.onScreen() && frame.run.isReady() && frame.run.cycleCount()
           && !frame.run.plan().endsAfterOneRound();
}

double namesWidth(const Frame& frame, bool brief)
{
    constexpr unsigned mostMeasured = 60;
    const unsigned moves = frame.routine().length();
    const Count last = pinsLastRow(frame) ? frame.run.end() : frame.moment().span.last();
    const Count lastRound = std::max(Count(last - 1), Count(0)) / moves * moves;
    qsizetype letters =
        std::max(rowName(frame, lastRound + 1, brief).size(), rowName(frame, 0, brief).size());
    for (std::size_t move = moves - std::min(moves, mostMeasured); moves > 1 && move < moves;
         ++move)
        letters = std::max(letters, numberedMove(frame.routine(), move).size());
    return std::round(static_cast<double>(std::min<qsizetype>(letters, 30)) * letterWidth)
           + (brief ? 15 : 18);
}

/// Names give way before the cards' labels do.
bool hasBriefNames(const Frame& frame, double width)
{
    const auto pitch = [&](bool brief) {
        return (width - namesWidth(frame, brief) - rowNoteWidth)
               / static_cast<double>(frame.deck().size());
    };
    return pitch(false) < 13 && tilesHaveLabels(frame, {pitch(true) - 1, 20});
}

bool isMarkedRow(const Frame& frame, const Count& step)
{
    return frame.onScreen() && step == frame.moment().pictured.arrival();
}

int rowsThatFit(const Frame& frame, QSizeF size)
{
    return std::max(
        1, static_cast<int>((size.height() - margins) / HistoryFigure::rowHeight(frame, size)));
}

void paintNote(QPainter& painter, const Frame& frame, const Count& step, const QRectF& box)
{
    if (frame.run.isRestoredAt(step)) {
        paintFittedLine(painter, box, Tr::tr("✓ restored"),
                        {textSize, frame.theme().good, Qt::AlignLeft, true}, 10);
    } else if (const auto card = step > 0 ? frame.run.nextCheckCard(step - 1) : std::nullopt) {
        // It stands beside its own move, as in the Steps panel and the crib sheet.
        const bool current = isMarkedRow(frame, step);
        paintFittedLine(painter, box, Tr::tr("Check: %1").arg(frame.cardText(*card)),
                        {textSize, current ? frame.theme().ink : frame.theme().mutedInk}, 10);
    }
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
        return std::min(m_frame.moment().span.steps + 1,
                        first() + rowsThatFit(m_frame, m_viewport.size));
    }

    Count step(int row) const
    {
        const bool isPinned = row + 1 == end() && row > first() && pinsLastRow(m_frame);
        return isPinned ? m_frame.run.end() : Count(m_frame.moment().span.first + row);
    }

    int indexAt(double y) const
    {
        return static_cast<int>(
            std::floor((y - HistoryFigure::firstRowTop) / m_height + m_viewport.scroll));
    }

    QRectF stripe(int row) const
    {
        return {6, HistoryFigure::firstRowTop + (row - m_viewport.scroll) * m_height,
                m_viewport.size.width() - 12, m_height};
    }

    Band cards(int row) const
    {
        const QRectF box(m_cards.left(), std::round(stripe(row).top() + 2), m_cards.width(),
                         std::round(m_height - 4));
        return bandOfRow(m_frame, box);
    }

private:
    const Frame& m_frame;
    const Viewport& m_viewport;
    double m_height;
    QRectF m_cards;
};

void paintRow(QPainter& painter, const Frame& frame, const Rows& rows, int row, const QRectF& area,
              bool brief)
{
    const Theme& theme = frame.theme();
    const Count step = rows.step(row);
    const Snapshot order = frame.run.orderAt(step);
    const QRectF stripe = rows.stripe(row);
    const bool toCome = frame.onScreen() && step > frame.moment().pictured.step;
    if (isMarkedRow(frame, step)) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(theme.accentWash);
        painter.drawRoundedRect(stripe, 5, 5);
    }

    const Band band = rows.cards(row);
    const QRectF clip(area.left(), stripe.top(), area.width(), stripe.height());
    paintRowOfCards(painter, frame, order, band, clip,
                    toCome && !frame.run.isRestoredAt(step) ? 0.52 : 0);

    paintLine(painter, {stripe.topLeft(), QPointF(area.left() - 7, stripe.bottom())},
              rowName(frame, step, brief),
              {textSize, toCome ? theme.mutedInk : theme.ink, Qt::AlignRight});
    paintNote(painter, frame, step,
              {QPointF(area.right() + 7, stripe.top()), stripe.bottomRight()});
}

} // namespace

double HistoryFigure::rowHeight(const Frame& frame, QSizeF size)
{
    const double legible = frame.deck().hasPlayingCards() ? 29 : 22;
    const double least = frame.onScreen() ? legible : thinnestRow;
    return std::floor(
        std::clamp((size.height() - margins) / (frame.moment().span.steps + 1), least, 44.0));
}

double HistoryFigure::heightFor(const Frame& frame, double /*width*/, double most) const
{
    const int rows = frame.moment().span.steps + 1;
    return rows
               * std::clamp(std::floor((most - margins) / rows), thinnestRow,
                            rows <= 60 ? 36.0 : 22.0)
           + margins;
}

RowCount HistoryFigure::rowCount(const Frame& frame, QSizeF size) const
{
    const int pinned = pinsLastRow(frame) && rowsThatFit(frame, size) > 1 ? 1 : 0;
    return {frame.moment().span.steps + 1 - pinned, rowsThatFit(frame, size) - pinned};
}

int HistoryFigure::pageCount(const Frame& frame, QSizeF room) const
{
    return cribSheetPages(frame, room);
}

PrintedPage HistoryFigure::page(const Frame& frame, QSizeF room, int index) const
{
    return cribSheetPage(frame, room, index);
}

ZoomRange HistoryFigure::zoomRange(const Frame& frame, QSizeF size) const
{
    constexpr double deepest = 1e9;
    const double left =
        std::min(namesWidth(frame, hasBriefNames(frame, size.width())), size.width() * 0.4);
    const double widest =
        static_cast<double>(frame.deck().size()) * std::max(56.0, easyCardWidth(frame) + 10);
    const double width = std::clamp(size.width() - left - rowNoteWidth, 1.0, widest);
    return {{left, 0, width, size.height()}, std::min(widest / width, deepest), false};
}

void HistoryFigure::paint(QPainter& painter, const Frame& frame, const Viewport& viewport) const
{
    if (!frame.run.isReady()) {
        paintParagraph(painter, {{}, viewport.size}, describe(frame),
                       {13, frame.theme().mutedInk, Qt::AlignHCenter});
        return;
    }
    const ZoomRange range = zoomRange(frame, viewport.size);
    const Rows rows(frame, viewport, range);
    const bool brief = hasBriefNames(frame, viewport.size.width());
    paintRuler(painter, frame, rows.cards(0),
               {range.area.left(), 4, range.area.width(), firstRowTop - 4});
    for (int row = rows.first(); row < rows.end(); ++row)
        paintRow(painter, frame, rows, row, range.area, brief);
    if (const int last = rows.end() - 1;
        last > rows.first() && rows.step(last) > rows.step(last - 1) + 1) {
        // The line stands for the rows that are left out.
        painter.setPen(QPen(frame.theme().mutedInk, 1, Qt::DashLine));
        painter.drawLine(
            QLineF(rows.stripe(last).topLeft(), rows.stripe(last).topRight()).translated(0, 0.5));
    }
}

QString HistoryFigure::describe(const Frame& frame) const
{
    if (!frame.run.isReady())
        return Tr::tr("Working out the routine…");
    QString rows = Tr::tr("A row for each move, each card in the colour of its starting place.");
    if (!frame.onScreen())
        return rows;
    return rows + ' '
           + Tr::tr("The present row is “%1”.")
                 .arg(rowName(frame, frame.moment().pictured.arrival(), false));
}

Hit HistoryFigure::hitTest(QPointF point, const Frame& frame, const Viewport& viewport) const
{
    const ZoomRange range = zoomRange(frame, viewport.size);
    const Rows rows(frame, viewport, range);
    const int row = rows.indexAt(point.y());
    if (!frame.run.isReady() || row < rows.first() || row >= rows.end())
        return {};
    Hit hit{.step = rows.step(row)};
    if (const auto position = rows.cards(row).slotAt(point);
        position && range.area.contains(point)) {
        hit.card = frame.run.orderAt(*hit.step).cardAt(*position);
        hit.text = frame.cardAndPosition(*hit.card, *position);
    }
    return hit;
}

std::optional<QPointF> HistoryFigure::locateFollowed(const Frame& frame,
                                                     const Viewport& viewport) const
{
    if (!frame.run.isReady() || !frame.view.followed)
        return {};
    const Rows rows(frame, viewport, zoomRange(frame, viewport.size));
    const Index position =
        frame.run.orderAt(frame.moment().reportedStep).positionOf(*frame.view.followed);
    return QPointF(rows.cards(0).boxOf(position).center().x(), viewport.size.height() / 2);
}

} // namespace faro::ui
