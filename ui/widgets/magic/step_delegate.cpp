#include "magic/step_delegate.h"

#include "common/application_setup.h"
#include "common/side_panel.h"
#include "magic/steps_model.h"
#include "paint/text_painter.h"

#include <QPainter>
#include <QWidget>
#include <QtMath>

namespace faro::ui {

namespace {

constexpr int nameHeight = 20;
constexpr int detailHeight = 16;
constexpr int rowPadding = 4;
constexpr int checksInLine = 4;

const StepsModel& modelOf(const QModelIndex& index)
{
    return *static_cast<const StepsModel*>(index.model());
}

int heightOfCheckCards(const StepsModel::Row& row)
{
    return (static_cast<int>(row.checkCards.size()) + checksInLine - 1) / checksInLine
           * detailHeight;
}

/// The next move's card stands out from the others.
void paintCheckCards(QPainter& painter, const Theme& theme, const StepsModel::Row& row, QRectF line)
{
    const auto write = [&](const QString& text, bool isNext) {
        const TextStyle style{12, isNext ? theme.accent : theme.mutedInk, Qt::AlignLeft, isNext};
        if (line.width() > 0)
            paintLine(painter, line, text, style);
        line.setLeft(line.left() + textWidth(painter, text, style));
    };
    const QString sentence = StepsModel::tr("Check: %1");
    write(sentence.section("%1", 0, 0), false);
    const QRectF firstLine = line;
    for (qsizetype i = 0; i < row.checkCards.size(); ++i) {
        if (i > 0 && i % checksInLine == 0)
            line = {firstLine.left(), line.bottom(), firstLine.width(), line.height()};
        write(row.checkCards[i], i == row.nextCheck);
        write(i + 1 < row.checkCards.size() ? ", " : sentence.section("%1", 1), false);
    }
}

} // namespace

void StepDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option,
                         const QModelIndex& index) const
{
    const Theme theme = currentTheme();
    const StepsModel::Row row = modelOf(index).rowAt(index.row());
    painter->save();
    paintRowBackground(*painter, option);

    QRectF line(option.rect.left() + 7, option.rect.top() + rowPadding, option.rect.width() - 12,
                nameHeight);
    if (!row.number.isEmpty()) {
        const TextStyle style{12, theme.mutedInk};
        paintLine(*painter, line, row.number, style);
        line.setLeft(line.left() + std::max(19.0, textWidth(*painter, row.number, style) + 5));
    }
    paintLine(
        *painter, line, row.name,
        {row.number.isEmpty() ? 13.0 : 14.0, row.number.isEmpty() ? theme.mutedInk : theme.ink});
    line = {line.left(), line.bottom(), line.width(), detailHeight};
    if (!row.comment.isEmpty()) {
        paintLine(*painter, line, row.comment, {12, theme.ink});
        line.translate(0, detailHeight);
    }
    const double wordsEnd = option.rect.bottom() - rowPadding + 1 - heightOfCheckCards(row);
    if (!row.instruction.isEmpty())
        paintFittedParagraph(*painter, {line.topLeft(), QPointF(line.right(), wordsEnd)},
                             row.instruction, {12, theme.mutedInk, Qt::AlignLeft | Qt::AlignTop});
    line.moveTop(wordsEnd);
    if (!row.checkCards.empty())
        paintCheckCards(*painter, theme, row, line);
    painter->restore();
}

QSize StepDelegate::sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const
{
    // Laying out the words of 10,000 steps would hold the window, so their lines are estimated.
    // Words that turn out longer are drawn smaller.
    constexpr double letterWidth = 6.6;
    constexpr int margins = 45;
    const StepsModel::Row row = modelOf(index).longestRowAt(index.row());
    const int width = std::max(option.widget->width() - margins, 100);
    const int lines = qCeil(static_cast<double>(row.instruction.size()) * letterWidth / width);
    return {0, 2 * rowPadding + nameHeight + std::min(lines, 8) * (detailHeight - 1)
                   + (row.comment.isEmpty() ? 0 : detailHeight) + heightOfCheckCards(row)};
}

} // namespace faro::ui
