#pragma once

#include <faro/test_table.h>

#include <QAbstractTableModel>

namespace faro::ui {

/// A test table. Workers read it while it is shown, so it is replaced and never changed.
struct Table {
    std::vector<TableResult> results; ///< Only their rows mean anything until it is counted.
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

/// By number, with empty cells first; failures come first among results.
Table sorted(const Table& table, TableModel::Column column, Qt::SortOrder order);

} // namespace faro::ui
