#pragma once

#include <QWidget>

class QAction;
class QLabel;
class QListView;
class QPainter;
class QPushButton;
class QStyleOptionViewItem;

// What the Steps panel and the Pages panel have in common.

namespace faro::ui {

/// A panel beside the stage. Its parts are made when it is first shown, so that the first screen
/// does not wait for them.
class SidePanel : public QWidget {
protected:
    SidePanel();

    /// Makes the parts, and returns those that take the focus, in the order of the Tab key.
    virtual QWidgetList build() = 0;
    bool isBuilt() const { return layout() != nullptr; }
    void showEvent(QShowEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
};

/// Fills the widget with a colour, but for its round corners.
void paintRounded(QWidget& widget, const QColor& color);

QLabel* boldLabel(const QString& text);

/// Returns a small button with the action's icon and name.
QPushButton* buttonFor(QAction* action);

/// Makes a list whose rows can be dragged, and whose actions are in its context menu.
void prepareList(QListView& list, const QString& name, const QList<QAction*>& actions);

/// Paints what shows that a row of such a list is chosen or has the focus.
void paintRowBackground(QPainter& painter, const QStyleOptionViewItem& option);

} // namespace faro::ui
