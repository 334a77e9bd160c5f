#include "monkey.h"

#include "common/job_bar.h"

#include <QAbstractButton>
#include <QClipboard>
#include <QFileDialog>
#include <QLineEdit>
#include <QMenu>
#include <QPrintPreviewDialog>
#include <QPushButton>
#include <QWheelEvent>

namespace faro::test {

void Monkey::act()
{
    QWidget* modal = QApplication::activeModalWidget();
    QWidget* popup = QApplication::activePopupWidget();
    if (popup || qobject_cast<QFileDialog*>(modal) || qobject_cast<QPrintPreviewDialog*>(modal)
        || (modal && oneIn(8)))
        QTest::keyClick(popup ? popup : modal, Qt::Key_Escape);
    else if (!modal && oneIn(4))
        chooseMenuItem();
    else
        useWidget(modal);
    m_driver.pass(m_random.bounded(0.7) + 0.05, 0.25);
    waitForWorkers();
}

void Monkey::waitForWorkers()
{
    // These two can take minutes. Their results come by the event loop, so none has arrived yet.
    for (const char* job : {"route", "fairness"})
        m_workers.cancel(job);
    m_workers.finishAll();
    QApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
}

void Monkey::tidyUp()
{
    while (QWidget* open = QApplication::activePopupWidget() ? QApplication::activePopupWidget()
                                                             : QApplication::activeModalWidget()) {
        open->close();
        waitForWorkers();
    }
    m_driver.window.setPresenting(false);
    waitForWorkers();
    m_driver.settle();
    waitForWorkers();
}

QString Monkey::anyText()
{
    return anyOf<QString>({"2",
                           "3",
                           "7",
                           "8",
                           "52",
                           "52",
                           "100",
                           "1020",
                           "10000",
                           "300000",
                           "10^18",
                           "2^64-2",
                           "0",
                           "-4",
                           "",
                           "<b>%1",
                           "in",
                           "out",
                           "deal 3",
                           "(out cut -2)*3 reverse",
                           "anti-in milk",
                           "thinaso",
                           "redraw",
                           "riffle*2",
                           "AS KH joker",
                           "a, b, c"});
}

void Monkey::chooseMenuItem()
{
    QList<QAction*> actions = m_driver.window.actions() + m_driver.window.panes().tabActions();
    for (const QMenu* menu : m_driver.window.findChildren<QMenu*>())
        actions << menu->actions();
    actions.removeIf([](const QAction* action) {
        return action->isSeparator() || action->menu() != nullptr || action->text() == "&Quit";
    });
    QApplication::clipboard()->setText(anyText());
    QAction* action = anyOf(actions);
    m_trail << action->text();
    action->trigger();
}

void Monkey::useWidget(const QWidget* modal)
{
    // Children come in the order of their making, which keeps a seed's choices the same.
    QList<QWidget*> widgets = (modal ? modal : &m_driver.window)->findChildren<QWidget*>();
    widgets.removeIf([](const QWidget* widget) {
        const bool takesInput =
            widget->focusPolicy() != Qt::NoFocus || widget->inherits("QLineEdit");
        // Such a button waits in a loop of its own until its menu closes. The menu's items are
        // chosen like any others.
        const auto* button = qobject_cast<const QPushButton*>(widget);
        const bool opensMenu = button != nullptr && button->menu() != nullptr;
        // A bar of progress appears by the real clock.
        const bool isTimed = qobject_cast<const ui::JobBar*>(widget->parent()) != nullptr;
        return isTimed || !widget->isVisible() || !widget->isEnabled() || !takesInput || opensMenu;
    });
    if (widgets.empty())
        return;
    QWidget* widget = anyOf(widgets);
    m_trail << widget->metaObject()->className() + widget->accessibleName();
    const QPoint point(m_random.bounded(widget->width() + 1),
                       m_random.bounded(widget->height() + 1));
    if (auto* field = qobject_cast<QLineEdit*>(widget)) {
        field->setText(anyText());
        QTest::keyClick(field, Qt::Key_Return);
    } else if (qobject_cast<QAbstractButton*>(widget) || oneIn(3)) {
        QTest::mouseClick(widget, Qt::LeftButton, {}, point);
    } else if (oneIn(3)) {
        QWheelEvent wheel(point, widget->mapToGlobal(point), {}, {0, m_random.bounded(-400, 800)},
                          {}, oneIn(2) ? Qt::ControlModifier : Qt::NoModifier, Qt::NoScrollPhase,
                          false);
        QApplication::sendEvent(widget, &wheel);
    } else if (oneIn(12)) {
        widget->window()->resize(m_random.bounded(300, 1100), m_random.bounded(200, 800));
    } else {
        QTest::keyClick(widget,
                        anyOf<Qt::Key>({Qt::Key_Left, Qt::Key_Right, Qt::Key_Up, Qt::Key_Down,
                                        Qt::Key_Home, Qt::Key_End, Qt::Key_PageDown, Qt::Key_Space,
                                        Qt::Key_Plus, Qt::Key_Escape, Qt::Key_Return}),
                        oneIn(5) ? Qt::ShiftModifier : Qt::NoModifier);
    }
}

} // namespace faro::test
