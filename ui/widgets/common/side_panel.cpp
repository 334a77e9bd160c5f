#include "common/side_panel.h"

#include "common/application_setup.h"

#include <QAction>
#include <QLabel>
#include <QListView>
#include <QPainter>
#include <QPushButton>

#include <utility>

namespace faro::ui {

SidePanel::SidePanel()
{
    setMinimumWidth(212);
    setMaximumWidth(290);
    hide();
}

void SidePanel::showEvent(QShowEvent* /*event*/)
{
    if (isBuilt())
        return;
    const QWidgetList focusOrder = build();
    for (QWidget* part : findChildren<QWidget*>(Qt::FindDirectChildrenOnly)) {
        if (!part->isWindow())
            part->show();
    }
    // Tab goes from the panes to here, though these were made last.
    QWidget* previous = previousInFocusChain();
    while (previous->focusPolicy() == Qt::NoFocus)
        previous = previous->previousInFocusChain();
    for (QWidget* part : focusOrder)
        setTabOrder(std::exchange(previous, part), part);
}

void SidePanel::paintEvent(QPaintEvent* /*event*/)
{
    paintRounded(*this, currentTheme().panel);
}

void paintRounded(QWidget& widget, const QColor& color)
{
    QPainter painter(&widget);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(color);
    painter.drawRoundedRect(widget.rect(), 9, 9);
}

QLabel* boldLabel(const QString& text)
{
    auto* label = new QLabel(text);
    QFont bold;
    bold.setBold(true);
    label->setFont(bold);
    return label;
}

QPushButton* buttonFor(QAction* action)
{
    auto* button = new QPushButton(action->icon(), {});
    const QString name = action->iconText();
    button->setAccessibleName(name);
    button->setToolTip(name);
    button->setAutoDefault(true);
    button->setFixedWidth(30);
    button->setEnabled(action->isEnabled());
    QObject::connect(button, &QPushButton::clicked, action, &QAction::trigger);
    QObject::connect(action, &QAction::enabledChanged, button, &QWidget::setEnabled);
    return button;
}

void prepareList(QListView& list, const QString& name, const QList<QAction*>& actions)
{
    list.setAccessibleName(name);
    list.setFrameShape(QFrame::NoFrame);
    list.setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list.setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    list.setDragDropMode(QAbstractItemView::InternalMove);
    list.setContextMenuPolicy(Qt::ActionsContextMenu);
    list.setMinimumHeight(60);
    list.addActions(actions);
    for (QAction* action : actions) {
        action->setShortcutContext(Qt::WidgetShortcut);
        action->setIconVisibleInMenu(false);
    }
}

void paintRowBackground(QPainter& painter, const QStyleOptionViewItem& option)
{
    const Theme theme = currentTheme();
    const bool hasFocus = option.state.testFlag(QStyle::State_HasFocus);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(hasFocus ? QPen(theme.accent, 1.5) : QPen(Qt::NoPen));
    painter.setBrush(option.state.testFlag(QStyle::State_Selected) ? QBrush(theme.accentWash)
                                                                   : Qt::NoBrush);
    painter.drawRoundedRect(QRectF(option.rect).adjusted(1, 1, -1, -1), 6, 6);
}

} // namespace faro::ui
