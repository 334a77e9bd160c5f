#include "table/row_delegate.h"

#include "common/application_setup.h"
#include "paint/side_view.h"
#include "views/session_frame.h"

#include <QPainter>

#include <algorithm>

namespace faro::ui {
namespace {

constexpr int narrowestCellWithDeck = 140;

/// Paints one cell's part of the rounded band behind a selected row, and of the focus mark.
void paintRowBand(QPainter& painter, const QStyleOptionViewItem& option, int column)
{
    constexpr double radius = 5;
    const Theme theme = currentTheme();
    const QRectF cell = option.rect;
    painter.setRenderHint(QPainter::Antialiasing);
    if (option.state.testFlag(QStyle::State_Selected)) {
        painter.fillRect(cell, theme.panel); // The style has painted a square band already.
        painter.setPen(Qt::NoPen);
        painter.setBrush(theme.accentWash);
        painter.drawRoundedRect(cell.adjusted(column == TableModel::size ? 0 : -radius, 0,
                                              column == TableModel::deck ? 0 : radius, 0),
                                radius, radius);
    }
    if (option.state.testFlags(QStyle::State_HasFocus | QStyle::State_KeyboardFocusChange)) {
        painter.setPen(theme.accent);
        painter.setBrush(Qt::NoBrush);
        painter.drawRoundedRect(cell.adjusted(0.5, 0.5, -0.5, -0.5), radius, radius);
    }
    painter.setRenderHint(QPainter::Antialiasing, false);
}

} // namespace

RowDelegate::RowDelegate(const Session& session, const TableModel& model, QObject* parent)
    : QStyledItemDelegate(parent), m_session(session), m_model(model)
{
}

void RowDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option,
                        const QModelIndex& index) const
{
    QStyleOptionViewItem cell = option;
    initStyleOption(&cell, index);
    painter->save();
    painter->setClipRect(cell.rect, Qt::IntersectClip);
    paintRowBand(*painter, cell, index.column());

    QRect box = cell.rect.adjusted(padding, 0, -padding, 0);
    const bool isDeck = index.column() == TableModel::deck && m_model.table()->countedWith;
    if (isDeck)
        cell.text = index.data(Qt::AccessibleTextRole).toString();
    if (isDeck && box.width() >= narrowestCellWithDeck) {
        const int caption =
            std::min(option.fontMetrics.horizontalAdvance(m_model.longestProgress()) + padding,
                     box.width() / 2);
        paintDeck(*painter, box.adjusted(0, 2, -caption - padding, -2), index.row());
        box.setLeft(box.right() - caption);
    }
    painter->setFont(cell.font);
    painter->setPen(cell.palette.text().color());
    painter->drawText(box, static_cast<int>(cell.displayAlignment),
                      cell.fontMetrics.elidedText(cell.text, Qt::ElideMiddle, box.width()));
    painter->restore();
}

void RowDelegate::paintDeck(QPainter& painter, const QRect& box, int row) const
{
    const std::optional<Snapshot> order = m_model.orderIn(row);
    if (!order)
        return;
    paintSideView(painter, {.appearance = appearanceOf(m_session)}, *order, box, box);
}

} // namespace faro::ui
