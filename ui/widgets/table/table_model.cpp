#include "table/table_model.h"

#include "common/application_setup.h"
#include "table_formats.h"
#include "tools/way_home.h"

#include <QFont>

namespace faro::ui {
namespace {

bool comesBefore(const TableResult& a, const TableResult& b, TableModel::Column column)
{
    switch (column) {
    case TableModel::expected:
        return a.row.expected < b.row.expected;
    case TableModel::byShuffling:
        return a.byShuffling < b.byShuffling;
    case TableModel::byFormula:
    case TableModel::wayHome:
        return a.byFormula < b.byFormula;
    case TableModel::result:
        return a.verdict() > b.verdict();
    default:
        return a.row.size < b.row.size;
    }
}

/// Only a single perfect shuffle has a way home that costs nothing to draw.
QVariant wayHomeOf(DeckSize size, const Routine& routine, int role)
{
    if (size < limits::smallestDeck || !routine.isOnePerfectShuffle())
        return {};
    if (role == Qt::DecorationRole)
        return wayHomeThumbnail(Timeline::withoutCycles(size, routine), TableModel::thumbnailSize);
    return role == Qt::ToolTipRole ? TableModel::tr("The first shuffles and the last, a line each.")
                                   : QVariant();
}

} // namespace

void TableModel::setTable(std::shared_ptr<const Table> table)
{
    beginResetModel();
    m_table = std::move(table);
    endResetModel();
}

int TableModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_table->results.size());
}

int TableModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : columns;
}

QVariant TableModel::data(const QModelIndex& index, int role) const
{
    const int column = index.column();
    if (!index.isValid() || (column > expected && !m_table->countedWith))
        return {};
    const TableResult& row = m_table->results[static_cast<std::size_t>(index.row())];
    if (role == Qt::TextAlignmentRole)
        return headerData(column, Qt::Horizontal, role);
    if (column == wayHome)
        return wayHomeOf(row.row.size, *m_table->countedWith, role);
    if (column != result)
        return role == Qt::DisplayRole
                   ? QString::fromStdString(tableCells(row).at(static_cast<std::size_t>(column)))
                   : QVariant();
    const bool passed = row.verdict() == Verdict::pass;
    if (role == Qt::DisplayRole && row.verdict() != Verdict::none)
        return passed ? tr("pass") : tr("fail");
    if (role == Qt::ForegroundRole)
        return passed ? currentTheme().good : currentTheme().bad;
    if (role == Qt::FontRole) {
        QFont bold;
        bold.setBold(true);
        return bold;
    }
    return {};
}

QVariant TableModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal)
        return {};
    if (role == Qt::TextAlignmentRole)
        return Qt::Alignment(Qt::AlignCenter).toInt();
    const QStringList titles{tr("size"),       tr("expected"), tr("by shuffling"),
                             tr("by formula"), tr("result"),   tr("way home")};
    return role == Qt::DisplayRole ? titles.value(section) : QVariant();
}

Table sorted(const Table& table, TableModel::Column column, Qt::SortOrder order)
{
    Table result = table;
    std::ranges::stable_sort(result.results, [&](const TableResult& a, const TableResult& b) {
        return order == Qt::AscendingOrder ? comesBefore(a, b, column) : comesBefore(b, a, column);
    });
    return result;
}

} // namespace faro::ui

#include "moc_table_model.cpp"
