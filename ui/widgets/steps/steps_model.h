#pragma once

#include "session.h"

#include <QAbstractListModel>
#include <QStringList>

namespace faro::ui {

/// The routine as a list: a row for the starting order, and then one for each step.
class StepsModel : public QAbstractListModel {
    Q_OBJECT

public:
    /// What a row shows.
    struct Row {
        QString number{};
        QString name{};
        QString comment{};
        QStringList checkCards{};
        qsizetype nextCheck = -1; ///< The one that belongs to the next move, if any does.
    };

    explicit StepsModel(Session& session);

    Row rowAt(int row) const;
    /// The lines of text in it. Unlike rowAt, it never looks at the deck.
    int linesAt(int row) const;

    int rowCount(const QModelIndex& parent) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    Qt::DropActions supportedDropActions() const override { return Qt::MoveAction; }
    bool moveRows(const QModelIndex& sourceParent, int sourceRow, int count,
                  const QModelIndex& destinationParent, int destinationChild) override;

Q_SIGNALS:
    /// A row has been dragged. Both count steps from 0.
    void stepDragged(std::size_t index, std::size_t to);

private:
    void reload();
    bool showsCheckCards() const;

    Session& m_session;
    Plan m_plan;
};

} // namespace faro::ui
