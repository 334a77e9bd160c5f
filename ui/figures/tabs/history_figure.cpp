#include "tabs/history_figure.h"

#include "display_text.h"
#include "move_text.h"
#include "paint/ruler.h"
#include "paint/text_painter.h"
#include "secrets.h"
#include "tabs/crib_sheet.h"
#include "tabs/history_bars.h"
#include "tabs/history_layout.h"
#include "tabs/history_rows.h"

#include <QPainter>

#include <algorithm>
#include <cmath>

namespace faro::ui {
namespace {

constexpr double rowTextSize = 12;
constexpr double rowTextHeight = 12.5;

bool isRestoredRow(const Frame& frame, const HistoryRow& row)
{
    return frame.run.isRestoredAt(row.step)
           && (!isHistoryLive(frame) || frame.moment().pictured.step >= row.step);
}

/// Rows that are thinner than a line of text cannot all be named. The present one comes first, then
/// the two ends, and then the round numbers.
std::vector<const HistoryRow*> rowsToName(const std::vector<HistoryRow>& rows)
{
    std::vector<const HistoryRow*> wanted;
    const double height = rows.front().stripe.height();
    const int sparse = height >= rowTextHeight / 5 ? 5 : 10;
    const int every = height >= rowTextHeight ? 1 : sparse;
    for (const HistoryRow& row : rows) {
        if (row.isPresent || &row == &rows.front() || &row == &rows.back())
            wanted.insert(row.isPresent ? wanted.begin() : wanted.end(), &row);
    }
    for (const HistoryRow& row : rows) {
        if (row.step % every == 0)
            wanted.push_back(&row);
    }
    std::vector<const HistoryRow*> named;
    for (const HistoryRow* row : wanted) {
        const auto crowds = [row](const HistoryRow* other) {
            return std::abs(other->stripe.center().y() - row->stripe.center().y())
                   < rowTextHeight - 1;
        };
        if (std::ranges::none_of(named, crowds))
            named.push_back(row);
    }
    return named;
}

void paintRowWords(QPainter& painter, const Frame& frame, const Columns& columns,
                   const HistoryRow& row)
{
    const Theme& theme = frame.theme();
    const QRectF& area = columns.range.area;
    const bool isToCome = !row.isPresent && row.landed.isEmpty();
    const QRectF name(row.stripe.topLeft(), QPointF(area.left() - 7, row.stripe.bottom()));
    const TextStyle style{row.stripe.height() < 15 ? rowTextSize - 1 : rowTextSize,
                          isToCome ? theme.mutedInk : theme.ink, Qt::AlignRight};
    if (isRestoredRow(frame, row))
        paintFittedLine(painter, name, Tr::tr("✓ restored"),
                        {style.size, theme.good, Qt::AlignRight, true});
    else
        paintLine(painter, name, rowName(frame.routine(), row.step, columns.hasBriefNames), style);

    if (frame.showsOneCard())
        paintSumOfBar(painter, frame, columns, row);
    // A check card stands beside its own move, as in the Steps panel and the crib sheet.
    if (const auto card = columns.hasRoomForChecks && row.step > 0
                              ? frame.run.nextCheckCard(row.step - 1)
                              : std::nullopt)
        paintFittedLine(painter,
                        {QPointF(area.right() + 7, row.stripe.top()), row.stripe.bottomRight()},
                        Tr::tr("Check: %1").arg(frame.cardText(*card)),
                        {style.size, row.isPresent ? theme.ink : theme.mutedInk}, 10);
}

/// Draws the cells that touch `wanted`.
void paintCells(QPainter& painter, const Frame& frame, const Columns& columns,
                const HistoryRow& row, const QRect& wanted)
{
    const Snapshot order = frame.run.orderAt(row.step);
    const QRectF area(columns.range.area.left(), row.stripe.top(), columns.range.area.width(),
                      row.stripe.height());
    const double reach = row.cells.spacing > 0 ? row.cells.pitch() : 0;
    const QRegion whole(((area & wanted).adjusted(-reach, 0, reach, 0)).toRect());
    painter.save();
    painter.setClipRect(area.toRect(), Qt::IntersectClip);
    for (const QRect& part : whole& row.landed)
        paintRowOfCards(painter, frame, order, row.cells, part);
    for (const QRect& part : whole - row.landed) {
        // While the count is to be guessed, nothing shows of an order before the stage does.
        if (hasSecretEnd(frame.run))
            painter.fillRect(row.cells.box & part, frame.theme().window);
        else
            paintRowOfCards(painter, frame, order, row.cells, part, true);
    }
    painter.restore();
    if (!hasSecretEnd(frame.run) || row.landed.boundingRect().width() >= area.width())
        paintRingsOfRow(painter, frame, order, row.cells, area);
}

/// Joins the followed card's cells, from each row to the next.
void paintFollowedLine(QPainter& painter, const Frame& frame, const HistoryLayout& layout,
                       const QRegion& wanted)
{
    painter.save();
    painter.setClipRect(layout.columns.range.area.toRect(), Qt::IntersectClip);
    QRectF above;
    for (const HistoryRow& row : layout.rows) {
        if (hasSecretEnd(frame.run) && row.step > frame.moment().pictured.step)
            break;
        const QRectF cell =
            row.cells.boxOf(frame.run.orderAt(row.step).positionOf(*frame.view.followed));
        // It keeps to the gap between the two rows, where it crosses no number.
        const QLineF line(above.center().x(), above.bottom(), cell.center().x(), cell.top());
        if (&row != &layout.rows.front() && !row.followsGap
            && wanted.intersects((above | cell).toAlignedRect().adjusted(-3, 0, 3, 0))) {
            for (const QPen& pen : {QPen(frame.theme().panel, 3), QPen(frame.theme().ink, 1.6)}) {
                painter.setPen(pen);
                painter.drawLine(line);
            }
        }
        above = cell;
    }
    painter.restore();
}

/// A dotted line stands for the rows that are left out.
void paintGapAbove(QPainter& painter, const Theme& theme, const Columns& columns,
                   const HistoryRow& row)
{
    const QRectF& area = columns.range.area;
    const double y = row.stripe.top() - 4.5;
    painter.setPen(QPen(theme.mutedInk, 1, Qt::DotLine));
    painter.drawLine(QLineF(std::max(area.left() - 40, 8.0), y, area.right(), y));
}

} // namespace

double HistoryFigure::heightFor(const Frame& frame, double /*width*/, double most) const
{
    return historyHeight(frame, most);
}

RowCount HistoryFigure::rowCount(const Frame& frame, QSizeF size) const
{
    return historyRowCount(frame, size);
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
    return sharedColumns(frame, {size}).range;
}

QRegion HistoryFigure::changedPart(const Frame& before, const Viewport& viewportBefore,
                                   const Frame& after, const Viewport& viewport) const
{
    const QRect all(QPoint(), viewport.size.toSize());
    if (!before.run.isReady() || !after.run.isReady())
        return all;
    const HistoryLayout old = historyLayout(before, viewportBefore);
    const HistoryLayout now = historyLayout(after, viewport);
    if (old.rows.size() != now.rows.size() || old.columns.band.box != now.columns.band.box)
        return all;
    if (after.view.followed && before.moment().pictured.step != after.moment().pictured.step)
        return all;
    // A ring reaches a little beyond its cell, and a gap is marked above its row.
    const auto reachOf = [](const HistoryRow& row) {
        return row.stripe.toAlignedRect().adjusted(0, -9, 0, 5);
    };
    const bool hasRings = after.view.followed || !after.run.plan().marks.empty();
    QRegion changed;
    for (std::size_t index = 0; index < now.rows.size(); ++index) {
        const HistoryRow& was = old.rows[index];
        const HistoryRow& row = now.rows[index];
        if (was.step != row.step || was.stripe != row.stripe || was.followsGap != row.followsGap)
            changed += reachOf(was) | reachOf(row);
        else if (was.isPresent != row.isPresent
                 || isRestoredRow(before, was) != isRestoredRow(after, row))
            changed += QRegion(reachOf(row))
                       + QRect(0, 0, qRound(now.columns.range.area.left()), all.height());
        else if (was.landed != row.landed)
            changed += hasRings ? reachOf(row) : (was.landed ^ row.landed).boundingRect();
    }
    return changed;
}

void HistoryFigure::paint(QPainter& painter, const Frame& frame, const Viewport& viewport) const
{
    if (!frame.run.isReady()) {
        paintParagraph(painter, {{}, viewport.size}, describe(frame),
                       {13, frame.theme().mutedInk, Qt::AlignHCenter});
        return;
    }
    const HistoryLayout layout = historyLayout(frame, viewport);
    const auto& [columns, rows] = layout;
    const QRectF& area = columns.range.area;
    const QRegion wanted = painter.hasClipping() ? painter.clipRegion()
                                                 : QRegion(QRect(QPoint(), viewport.size.toSize()));
    if (frame.showsOneCard())
        paintWordsRoundBars(painter, frame, layout, wanted);
    else if (const QRectF ruler(area.left(), 2, area.width(), historyRulerHeight - 3);
             wanted.intersects(ruler.toRect()))
        paintRuler(painter, frame, columns.band, ruler);

    if (const auto present = std::ranges::find(rows, true, &HistoryRow::isPresent);
        present != rows.end()) {
        // The ends alone are rounded, as a smooth shape of this width is slow to fill.
        const QRectF stripe = present->stripe;
        painter.setPen(Qt::NoPen);
        painter.setBrush(frame.theme().accentWash);
        for (const double x : {stripe.left(), stripe.right() - 12})
            painter.drawRoundedRect(QRectF(x, stripe.top(), 12, stripe.height()), 5, 5);
        painter.fillRect(stripe.adjusted(6, 0, -6, 0).toRect(), frame.theme().accentWash);
    }
    for (const HistoryRow& row : rows) {
        if (row.followsGap)
            paintGapAbove(painter, frame.theme(), columns, row);
        const QRect cells =
            QRectF(area.left(), row.stripe.top() - 4, area.width(), row.stripe.height() + 8)
                .toRect();
        const QRect part = (wanted & cells).boundingRect();
        if (!part.isEmpty() && frame.showsOneCard())
            paintBar(painter, frame, columns, row);
        else if (!part.isEmpty())
            paintCells(painter, frame, columns, row, part.adjusted(0, -4, 0, 4));
    }
    if (frame.view.followed && !frame.showsOneCard())
        paintFollowedLine(painter, frame, layout, wanted);
    for (const HistoryRow* row : rowsToName(rows)) {
        if (wanted.intersects(row->stripe.toAlignedRect().adjusted(0, -6, 0, 6)))
            paintRowWords(painter, frame, columns, *row);
    }
}

QString HistoryFigure::describe(const Frame& frame) const
{
    if (!frame.run.isReady())
        return Tr::tr("Working out the routine…");
    if (frame.showsOneCard())
        return describeBars(frame);
    QString rows = Tr::tr("A row for each move, each card in the colour of its starting place.");
    if (!frame.onScreen())
        return rows;
    return rows + ' '
           + Tr::tr("The present row is “%1”.")
                 .arg(rowName(frame.routine(), frame.moment().pictured.arrival(), false));
}

Hit HistoryFigure::hitTest(QPointF point, const Frame& frame, const Viewport& viewport) const
{
    if (!frame.run.isReady())
        return {};
    const auto [columns, rows] = historyLayout(frame, viewport);
    const auto row = std::ranges::find_if(
        rows, [point](const HistoryRow& each) { return each.stripe.contains(point); });
    if (row == rows.end() || (hasSecretEnd(frame.run) && row->step > frame.moment().span.last()))
        return {};
    Hit hit{.step = row->step};
    if (columns.range.area.contains(point) && !frame.showsOneCard()) {
        const Index position = columns.band.slotNear(point.x());
        hit.card = frame.run.orderAt(row->step).cardAt(position);
        hit.text = frame.cardAndPosition(*hit.card, position);
    }
    return hit;
}

std::optional<QPointF> HistoryFigure::locateFollowed(const Frame& frame,
                                                     const Viewport& viewport) const
{
    if (!frame.run.isReady() || !frame.view.followed)
        return {};
    const Index position =
        frame.run.orderAt(frame.moment().reportedStep).positionOf(*frame.view.followed);
    return QPointF(sharedColumns(frame, viewport).band.boxOf(position).center().x(),
                   viewport.size.height() / 2);
}

} // namespace faro::ui
