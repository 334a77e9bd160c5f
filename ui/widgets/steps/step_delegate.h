#pragma once

#include <QAbstractItemDelegate>

namespace faro::ui {

/// Paints a row of a StepsModel: its number and name, over its comment and check cards.
class StepDelegate : public QAbstractItemDelegate {
public:
    using QAbstractItemDelegate::QAbstractItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override;
    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;
};

} // namespace faro::ui
