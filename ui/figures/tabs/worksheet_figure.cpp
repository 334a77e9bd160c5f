#include "tabs/worksheet_figure.h"

#include "display_text.h"
#include "move_text.h"
#include "order_text.h"
#include "paint/band.h"
#include "paint/card_painter.h"
#include "paint/ruler.h"
#include "paint/text_painter.h"
#include "secrets.h"
#include "tabs/exercise.h"

#include <QPainter>

#include <algorithm>
#include <cmath>
#include <memory>

namespace faro::ui {
namespace {

// The sheet is laid out in units of its own, of which a larger deck has more across the page.
constexpr double sheetMargin = 8;
constexpr double sheetNamesWidth = 130;
constexpr double sheetRowsTop = 152;
constexpr double sheetFootHeight = 46;

/// A long order is written on two lines, so that each box is wide enough to write in.
int linesInSheetRow(const Frame& frame)
{
    return frame.deck().size() > 32 ? 2 : 1;
}

double sheetRowHeight(const Frame& frame)
{
    return linesInSheetRow(frame) == 1 ? 36 : 55;
}

/// Returns the band of the first line of a row that fills `box`.
Band firstSheetLine(const Frame& frame, QRectF box)
{
    if (linesInSheetRow(frame) == 1)
        return rowOf(frame.deck().size(), box);
    box.setHeight((box.height() - 4) / 2);
    return rowOf((frame.deck().size() + 1) / 2, box);
}

QRectF sheetBoxOf(const Band& line, Index position)
{
    return line.boxOf(position % line.size)
        .translated(0, position < line.size ? 0 : line.box.height());
}

double sheetWidth(const Frame& frame)
{
    return linesInSheetRow(frame) == 1 ? 1000 : 1274;
}

QSizeF inSheetUnits(const Frame& frame, QSizeF room)
{
    return room * sheetWidth(frame) / room.width();
}

int rowsOnSheet(const Frame& frame, QSizeF room)
{
    const double height = inSheetUnits(frame, room).height() - sheetRowsTop - sheetFootHeight;
    return std::max(1, static_cast<int>(height / sheetRowHeight(frame)));
}

bool asksForCount(const Exercise& exercise)
{
    return !exercise.answerLine.isEmpty();
}

/// Returns the pages that hold the starting order and the exercise's moves.
int keySheets(const Frame& frame, QSizeF room)
{
    return exerciseFor(frame).moves.value_or(0) / rowsOnSheet(frame, room) + 1;
}

/// A question about the count has one full page, so that its length tells nothing. Any other
/// question says how many moves there are.
int pupilsSheets(const Frame& frame, QSizeF room)
{
    return asksForCount(exerciseFor(frame)) ? 1 : keySheets(frame, room);
}

QString sheetRowName(const Routine& routine, int step)
{
    if (step == 0)
        return Tr::tr("start");
    if (routine.length() == 1)
        return afterText(routine, step);
    return QString::number(step) + ". "
           + moveInStep(routine, static_cast<unsigned>(step - 1) % routine.length());
}

/// In the worked example of a perfect shuffle, each card has the colour of its half or pile.
QRgb workedColor(const Frame& frame, Index card)
{
    const DeckSize size = frame.deck().size();
    const Move& move = frame.routine().moves().front();
    const auto shuffle = move.perfect();
    if (!shuffle || shuffle->undone || frame.routine().length() > 1)
        return rampColor(frame.theme().ramp, card, size);
    const Index pile = std::min<Index>(card / move.cut(heldSize(size)), shuffle->piles - 1);
    return packetColor(static_cast<int>(pile), static_cast<int>(shuffle->piles));
}

void paintFilledRow(QPainter& painter, const Frame& frame, const Band& band, int step, bool isKey)
{
    const Snapshot order = frame.run.orderAt(step);
    for (Index position = 0; position < order.size(); ++position) {
        const Index card = order.cardAt(position);
        paintTile(painter, frame, card, sheetBoxOf(band, position),
                  isKey ? rampColor(frame.theme().ramp, card, order.size())
                        : workedColor(frame, card));
    }
}

void paintEmptyRow(QPainter& painter, const Frame& frame, const Band& band)
{
    painter.setPen(QPen(frame.theme().mutedInk, 0.8));
    painter.setBrush(Qt::NoBrush);
    for (Index position = 0; position < frame.deck().size(); ++position)
        painter.drawRoundedRect(sheetBoxOf(band, position), 3, 3);
}

/// Draws a label, and a line to write on that fills the rest of `box`.
void paintWritingLine(QPainter& painter, const Theme& theme, const QRectF& box,
                      const QString& label, const TextStyle& style)
{
    paintLine(painter, box, label, style);
    const double y = box.center().y() + style.size / 2;
    painter.setPen(QPen(theme.mutedInk, 0.8));
    painter.drawLine(QLineF(box.left() + textWidth(painter, label, style) + 8, y, box.right(), y));
}

} // namespace

void WorksheetFigure::paint(QPainter& painter, const Frame& frame, const Viewport& viewport) const
{
    const Theme& theme = frame.theme();
    const Exercise exercise = exerciseFor(frame);
    const QSizeF size = inSheetUnits(frame, viewport.size);
    const double width = size.width() - 2 * sheetMargin;
    painter.save();
    painter.scale(viewport.size.width() / size.width(), viewport.size.width() / size.width());

    if (!m_isKey) {
        const TextStyle label{15, theme.ink};
        paintWritingLine(painter, theme, {sheetMargin, 8, width * 0.6, 30}, Tr::tr("Name"), label);
        paintWritingLine(painter, theme, {sheetMargin + width * 0.65, 8, width * 0.35, 30},
                         Tr::tr("Date"), label);
    }
    paintFittedLine(painter, {sheetMargin, 50, width, 34}, exercise.question,
                    {23, theme.ink, Qt::AlignLeft, true});
    paintFittedParagraph(painter, {sheetMargin, 88, width, 42}, exercise.instructions,
                         {15, theme.ink, Qt::AlignLeft | Qt::AlignTop});

    const int rows = rowsOnSheet(frame, viewport.size);
    const double pitch = (size.height() - sheetRowsTop - sheetFootHeight) / rows;
    const int lastFilled = m_isKey ? exercise.moves.value_or(rows) : 1;
    const int lastRow =
        m_isKey || !asksForCount(exercise) ? exercise.moves.value_or(rows) : m_firstRow + rows;
    for (int row = 0; row < rows && m_firstRow + row <= lastRow; ++row) {
        const int step = m_firstRow + row;
        const QRectF box(sheetMargin + sheetNamesWidth, sheetRowsTop + row * pitch + 2,
                         width - sheetNamesWidth, pitch - 5);
        const Band band = firstSheetLine(frame, box);
        if (row == 0)
            paintRuler(painter, frame, band,
                       {box.left(), sheetRowsTop - rulerHeight, box.width(), rulerHeight});
        paintFittedLine(painter, {sheetMargin, box.top(), sheetNamesWidth - 8, box.height()},
                        sheetRowName(frame.routine(), step), {13, theme.ink, Qt::AlignRight});
        if (step <= lastFilled)
            paintFilledRow(painter, frame, band, step, m_isKey);
        else
            paintEmptyRow(painter, frame, band);
    }

    if (asksForCount(exercise)) {
        const QRectF foot(sheetMargin, size.height() - sheetFootHeight + 6, width, 34);
        const TextStyle answer{18, theme.ink, Qt::AlignLeft, true};
        if (m_isKey)
            paintLine(painter, foot, exercise.answerLine.arg(numberText(*frame.run.cycleCount())),
                      answer);
        else
            paintWritingLine(painter, theme, foot.adjusted(0, 0, -width * 0.6, 0),
                             exercise.answerLine.arg(QString()), answer);
    }
    painter.restore();
}

QString WorksheetFigure::describe(const Frame& frame) const
{
    const Exercise exercise = exerciseFor(frame);
    return exercise.question + ' ' + exercise.instructions;
}

double WorksheetFigure::heightFor(const Frame& frame, double width, double /*most*/) const
{
    // One picture has as many rows as the pages would, on paper of the usual shape.
    const QSizeF paper(width, width * 0.64);
    const int rows = pupilsSheets(frame, paper) * rowsOnSheet(frame, paper);
    return std::ceil((sheetRowsTop + rows * sheetRowHeight(frame) + sheetFootHeight + 1) * width
                     / sheetWidth(frame));
}

int WorksheetFigure::pageCount(const Frame& frame, QSizeF room) const
{
    const bool hasKey = showsUnplayedAnswers(frame.view) && !frame.routine().isRandom();
    return pupilsSheets(frame, room) + (hasKey ? keySheets(frame, room) : 0);
}

PrintedPage WorksheetFigure::page(const Frame& frame, QSizeF room, int index) const
{
    const int blankPages = pupilsSheets(frame, room);
    const bool isKey = index >= blankPages;
    const int firstRow = (isKey ? index - blankPages : index) * rowsOnSheet(frame, room);
    return {
        .size = room,
        .paint =
            [=](QPainter& painter) {
                WorksheetFigure(firstRow, isKey).paint(painter, frame, {room});
            },
        .title =
            (isKey ? Tr::tr("Answer key: %1") : Tr::tr("Worksheet: %1")).arg(startName(frame.run))};
}

} // namespace faro::ui
