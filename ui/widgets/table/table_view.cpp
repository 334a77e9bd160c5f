#include "table/table_view.h"

#include "common/application_setup.h"
#include "common/claim_keys.h"
#include "table/row_delegate.h"

#include <QEvent>
#include <QHeaderView>
#include <QPainter>
#include <QShortcut>

#include <algorithm>

namespace faro::ui {
namespace {

/// Headings as muted words on the panel, in line with the cells beneath them.
class PlainHeader : public QHeaderView {
public:
    PlainHeader() : QHeaderView(Qt::Horizontal)
    {
        setSectionsClickable(true);
        setStretchLastSection(true);
        setSortIndicatorShown(true);
        setSortIndicator(-1, Qt::AscendingOrder);
    }

protected:
    void paintSection(QPainter* painter, const QRect& cell, int section) const override
    {
        const Theme theme = currentTheme();
        const bool isSorted = section == sortIndicatorSection();
        QString title = model()->headerData(section, Qt::Horizontal).toString();
        if (isSorted)
            title.prepend(sortIndicatorOrder() == Qt::AscendingOrder ? "↑ " : "↓ ");
        const QRect box = cell.adjusted(RowDelegate::padding, 0, -RowDelegate::padding, 0);
        painter->fillRect(cell, theme.panel);
        painter->setPen(isSorted ? theme.ink : theme.mutedInk);
        painter->drawText(
            box, model()->headerData(section, Qt::Horizontal, Qt::TextAlignmentRole).toInt(),
            fontMetrics().elidedText(title, Qt::ElideRight, box.width()));
    }
};

} // namespace

TableView::TableView(const Session& session, TableModel& model, const QString& name)
    : m_model(model)
{
    setAccessibleName(name);
    setAccessibleDescription(tr("Click a row, or press Enter, to put its deck on the stage. Click "
                                "a heading, or press S, to sort."));
    auto* header = new PlainHeader;
    setHorizontalHeader(header);
    setModel(&model);
    setItemDelegate(new RowDelegate(session, model, this));
    setSelectionBehavior(SelectRows);
    setTabKeyNavigation(false);
    setFrameShape(NoFrame);
    setShowGrid(false);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setMinimumHeight(1);

    verticalHeader()->hide();
    fitRows();
    header->setSectionResizeMode(QHeaderView::Fixed);
    header->setToolTip(accessibleDescription());

    const auto sortByCurrent = [this, header] {
        const int column = currentIndex().column();
        const bool again = header->sortIndicatorSection() == column
                           && header->sortIndicatorOrder() == Qt::AscendingOrder;
        header->setSortIndicator(column, again ? Qt::DescendingOrder : Qt::AscendingOrder);
    };
    (new QShortcut(Qt::Key_S, this, this, sortByCurrent, Qt::WidgetShortcut))
        ->setKeys(withRussianKey(Qt::Key_S));
    connect(&model, &TableModel::modelReset, this, &TableView::fitColumns);
    connect(&session, &Session::changed, viewport(), qOverload<>(&QWidget::update));
}

std::vector<Count> TableView::playableCounts() const
{
    const int first = std::max(rowAt(0), 0);
    const int rows = std::max(viewport()->height(), sizeHint().height())
                     / verticalHeader()->defaultSectionSize();
    std::vector<Count> counts;
    for (int row = first; row < std::min(first + rows, m_model.rowCount({})); ++row) {
        if (m_model.canPlay(row))
            counts.push_back(m_model.resultIn(row).byFormula);
    }
    return counts;
}

QSize TableView::sizeHint() const
{
    const auto lines = static_cast<int>(builtInTable().size()) + 1;
    return {QTableView::sizeHint().width(), lines * verticalHeader()->defaultSectionSize()};
}

void TableView::resizeEvent(QResizeEvent* event)
{
    QTableView::resizeEvent(event);
    fitColumns();
}

void TableView::changeEvent(QEvent* event)
{
    QTableView::changeEvent(event);
    if (event->type() == QEvent::FontChange && model() != nullptr) {
        fitRows();
        fitColumns();
    }
}

void TableView::fitRows()
{
    const int rowHeight = fontMetrics().height() + 9;
    verticalHeader()->setMinimumSectionSize(rowHeight);
    verticalHeader()->setDefaultSectionSize(rowHeight);
    horizontalHeader()->setFixedHeight(rowHeight);
}

void TableView::fitColumns()
{
    const QFontMetrics metrics = fontMetrics();
    // In a narrow table the headings close up, to leave room for the decks.
    const bool isNarrow = width() < 84 * metrics.horizontalAdvance('0');
    const int spare = isNarrow ? 0 : width() / 60;
    const int widest = width() * 2 / 9;
    for (const auto column : {TableModel::size, TableModel::expected, TableModel::byShuffling,
                              TableModel::byFormula, TableModel::result}) {
        const bool hasArrow = !isNarrow || column == horizontalHeader()->sortIndicatorSection();
        const int heading =
            1
            + metrics.horizontalAdvance(
                (hasArrow ? "↑ " : "")
                + m_model.headerData(column, Qt::Horizontal, Qt::DisplayRole).toString());
        const int number =
            1 + metrics.horizontalAdvance(QString(m_model.mostDigitsIn(column), '0'));
        setColumnWidth(column, std::max(heading + spare / 2, std::min(number + spare / 2, widest))
                                   + 2 * RowDelegate::padding);
    }
}

} // namespace faro::ui

#include "moc_table_view.cpp"
