#pragma once

#include <faro/test_table.h>

#include <QAbstractTableModel>
#include <QSize>

namespace faro::ui {

/// A test table. Worker threads read it while it is shown, so it is never modified, only replaced.
struct Table {
    /// Until the table has been counted, only the `row` of each result is meaningful.
    std::vector<TableResult> results;
    std::optional<Routine> countedWith{};
};

class TableModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column { size, expected, byShuffling, byFormula, result, wayHome, columns };

    static constexpr QSize thumbnailSize{132, 24};

    const std::shared_ptr<const Table>& table() const { return m_table; }
    void setTable(std::shared_ptr<const Table> table);

    int rowCount(const QModelIndex& parent) const override;
    int columnCount(const QModelIndex& parent) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    std::shared_ptr<const Table> m_table = std::make_shared<const Table>();
};

/// Returns the table sorted by `column`. In ascending order, numbers sort by value with empty cells
/// first, and failures come first in the result column.
Table sorted(const Table& table, TableModel::Column column, Qt::SortOrder order);

} // namespace faro::ui
