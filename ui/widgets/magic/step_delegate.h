#pragma once

#include <QAbstractItemDelegate>

namespace faro::ui {

/// Paints a row of a StepsModel, with the routine step's number and name above its comment,
/// its instruction and its check cards.
class StepDelegate : public QAbstractItemDelegate {
public:
    using QAbstractItemDelegate::QAbstractItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override;
    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;
};

} // namespace faro::ui
