#pragma once

#include "session.h"

#include <QAbstractListModel>
#include <QStringList>

namespace faro::ui {

/// The routine as a list, with a row for the starting order and then a row for each routine step.
class StepsModel : public QAbstractListModel {
    Q_OBJECT

public:
    /// What a row shows.
    struct Row {
        QString number{};
        QString name{};
        QString comment{};
        QString instruction{};    ///< How to make the step's next move, or else its first.
        QStringList checkCards{}; ///< Empty if the instruction has the only one.
        /// The index in `checkCards` of the next move's check card, or −1 if it is not in this row.
        qsizetype nextCheck = -1;
    };

    explicit StepsModel(Session& session);

    Row rowAt(int row) const;
    /// Returns a row that is as long as rowAt's can be. It never reads the deck's order.
    Row longestRowAt(int row) const;

    int rowCount(const QModelIndex& parent) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    Qt::DropActions supportedDropActions() const override { return Qt::MoveAction; }
    bool moveRows(const QModelIndex& sourceParent, int sourceRow, int count,
                  const QModelIndex& destinationParent, int destinationChild) override;

Q_SIGNALS:
    /// Emitted when a row has been dragged. Both arguments are indices of routine steps, from 0.
    void stepDragged(std::size_t index, std::size_t to);

private:
    void reload();
    bool showsCheckCards() const;

    Session& m_session;
    Plan m_plan;
};

} // namespace faro::ui
