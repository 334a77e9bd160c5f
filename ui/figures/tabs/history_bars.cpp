#include "tabs/history_bars.h"

#include "display_text.h"
#include "paint/card_painter.h"
#include "paint/text_painter.h"
#include "secrets.h"
#include "stage/cards_above.h"
#include "stage/one_card_words.h"

#include <QPainter>

#include <algorithm>
#include <cmath>

namespace faro::ui {
namespace {

/// The room at the right of the sums, in which a scroll bar may stand.
constexpr double sumsMargin = 18;

QRectF cellOfCard(const Frame& frame, const HistoryRow& row)
{
    return row.cells.boxOf(frame.run.orderAt(row.step).positionOf(*frame.view.followed));
}

bool hasLanded(const Frame& frame, const HistoryRow& row)
{
    const QRectF cell = cellOfCard(frame, row);
    return row.step <= frame.moment().pictured.step
           || row.landed.intersects(
               cell.toAlignedRect().adjusted(0, 0, cell.width() < 1 ? 1 : 0, 0));
}

} // namespace

void paintBar(QPainter& painter, const Frame& frame, const Columns& columns, const HistoryRow& row)
{
    const Theme& theme = frame.theme();
    const QRectF& area = columns.range.area;
    const Band& band = columns.band;
    const double height =
        std::max(std::round(row.cells.box.height() * 0.6), std::min(row.cells.box.height(), 8.0));
    const QRectF track(area.left(), std::round(row.cells.box.center().y() - height / 2),
                       area.width(), height);
    painter.fillRect(track.toRect(), theme.window);
    const bool isReached = hasLanded(frame, row);
    if (!isReached && hasSecretEnd(frame.run))
        return;

    QRectF cell = cellOfCard(frame, row);
    QRectF bar = track;
    bar.setRight(std::clamp(cell.left(), track.left(), track.right()));
    painter.fillRect(bar.toRect(),
                     QColor(mix(theme.accent.rgb(), theme.panel.rgb(), isReached ? 0.4 : 0.78)));
    if (band.pitch() >= 5) {
        const auto [begin, end] = band.slotsBetween(area.left(), area.right());
        for (Index slot = begin + 1; slot < end; ++slot)
            painter.fillRect(QRectF(band.boxOf(slot).left() - 0.5, track.top(), 1, height).toRect(),
                             theme.panel);
    }

    if (cell.right() < area.left() || cell.left() > area.right())
        return;
    const Index card = *frame.view.followed;
    const QRgb color = rampColor(theme.ramp, card, band.size);
    const double fade = isReached ? 0 : 0.7;
    if (row.cells.spacing > 0) {
        paintTile(painter, frame, card, cell, color, fade);
    } else {
        cell.setWidth(std::max(cell.width(), 4.0));
        painter.fillRect(cell.toRect(), QColor(mix(color, theme.panel.rgb(), fade)));
    }
}

void paintSumOfBar(QPainter& painter, const Frame& frame, const Columns& columns,
                   const HistoryRow& row)
{
    const Theme& theme = frame.theme();
    const bool isReached = hasLanded(frame, row);
    const CardsAbove above(frame);
    QRectF box(QPointF(columns.range.area.right() + 8, row.stripe.top()),
               row.stripe.bottomRight() - QPointF(sumsMargin, 0));
    const double size = row.stripe.height() >= 20 ? 14 : 12;
    const TextStyle strong{size, isReached ? theme.ink : theme.mutedInk, Qt::AlignRight, true};
    if (!isReached && hasSecretEnd(frame.run)) {
        paintLine(painter, box, "?", strong);
        return;
    }
    const QString result = above.numerals().place(above.at(row.step));
    paintFittedLine(painter, box, result, strong);
    if (row.step == 0)
        return;
    // The signs of equality stand in one column, as far as short numbers allow.
    const QString widest = above.numerals().place(toCount(frame.deck().size()));
    box.setRight(
        box.right() - 5
        - std::max(textWidth(painter, result, strong), textWidth(painter, widest.left(6), strong)));
    const QString working = above.sumText(row.step - 1).chopped(result.size() + 1);
    const TextStyle style = fitted(painter, working, {size - 1, theme.mutedInk, Qt::AlignRight},
                                   box.width(), smallestFittedType);
    if (textWidth(painter, working, style) <= box.width())
        paintLine(painter, box, working, style);
}

void paintWordsRoundBars(QPainter& painter, const Frame& frame, const HistoryLayout& layout,
                         const QRegion& wanted)
{
    const QRectF& last = layout.rows.back().stripe;
    paintLine(painter, {0, 0, last.right() - sumsMargin, historyRulerHeight},
              CardsAbove(frame).name(), {12, frame.theme().mutedInk, Qt::AlignRight});
    QRectF line(sheetSideMargin, last.bottom() + 5, last.right() - sumsMargin - sheetSideMargin,
                conclusionHeight / 2 - 2);
    if (wanted.boundingRect().bottom() < line.top())
        return;
    const QStringList lines = whyAllComeHome(frame);
    TextStyle style{15, frame.theme().ink, Qt::AlignHCenter, true};
    for (const QString& text : lines)
        style = fitted(painter, text, style, line.width(), smallestFittedType);
    for (const QString& text : lines) {
        paintLine(painter, line, text, style);
        line.translate(0, line.height());
    }
}

QString describeBars(const Frame& frame)
{
    constexpr int mostSums = 32;
    const CardsAbove above(frame);
    const Moment moment = frame.moment();
    const Count first = std::max(Count(moment.reportedStep - mostSums / 2), Count(0));
    const Count last = std::min(moment.span.last(), Count(first + mostSums));
    QStringList sums{above.numerals().place(above.at(first))};
    for (Count step = first; step < last; ++step)
        sums << above.sumText(step);
    return Tr::tr("%1: %2. %3").arg(above.name(), sums.join("; "), whyAllComeHome(frame).join(' '));
}

} // namespace faro::ui
