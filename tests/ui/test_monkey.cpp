#include "window_driver.h"

#include <QAbstractButton>
#include <QClipboard>
#include <QFileDialog>
#include <QLineEdit>
#include <QMenu>
#include <QPrintPreviewDialog>
#include <QPushButton>
#include <QRandomGenerator>
#include <QWheelEvent>

using namespace faro;
using namespace faro::test;

namespace {

/// Does at random whatever it finds that a user could do, so new controls need no new test.
class Monkey {
public:
    Monkey(Driver& driver, quint32 seed) : m_driver(driver), m_random(seed) {}

    void act()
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
        QApplication::processEvents();
        QApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }

private:
    bool oneIn(int n) { return m_random.bounded(n) == 0; }

    template <class Value>
    Value anyOf(const QList<Value>& values)
    {
        return values[m_random.bounded(values.size())];
    }

    QString anyText()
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

    void chooseMenuItem()
    {
        QList<QAction*> actions = m_driver.window.actions() + m_driver.window.panes().tabActions();
        for (const QMenu* menu : m_driver.window.findChildren<QMenu*>())
            actions << menu->actions();
        actions.removeIf([](const QAction* action) {
            return action->isSeparator() || action->menu() != nullptr || action->text() == "&Quit";
        });
        QApplication::clipboard()->setText(anyText());
        anyOf(actions)->trigger();
    }

    void useWidget(const QWidget* modal)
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
            return !widget->isVisible() || !widget->isEnabled() || !takesInput || opensMenu;
        });
        if (widgets.empty())
            return;
        QWidget* widget = anyOf(widgets);
        const QPoint point(m_random.bounded(widget->width() + 1),
                           m_random.bounded(widget->height() + 1));
        if (auto* field = qobject_cast<QLineEdit*>(widget)) {
            field->setText(anyText());
            QTest::keyClick(field, Qt::Key_Return);
        } else if (qobject_cast<QAbstractButton*>(widget) || oneIn(3)) {
            QTest::mouseClick(widget, Qt::LeftButton, {}, point);
        } else if (oneIn(3)) {
            QWheelEvent wheel(
                point, widget->mapToGlobal(point), {}, {0, m_random.bounded(-400, 800)}, {},
                oneIn(2) ? Qt::ControlModifier : Qt::NoModifier, Qt::NoScrollPhase, false);
            QApplication::sendEvent(widget, &wheel);
        } else if (oneIn(12)) {
            widget->window()->resize(m_random.bounded(300, 1100), m_random.bounded(200, 800));
        } else {
            QTest::keyClick(
                widget,
                anyOf<Qt::Key>({Qt::Key_Left, Qt::Key_Right, Qt::Key_Up, Qt::Key_Down, Qt::Key_Home,
                                Qt::Key_End, Qt::Key_PageDown, Qt::Key_Space, Qt::Key_Plus,
                                Qt::Key_Escape, Qt::Key_Return}),
                oneIn(5) ? Qt::ShiftModifier : Qt::NoModifier);
        }
    }

    Driver& m_driver;
    QRandomGenerator m_random;
};

} // namespace

class TestMonkey : public WindowTest {
    Q_OBJECT

private Q_SLOTS:
    void cleanup() { clearStoredState(); }

    void survives_data()
    {
        QTest::addColumn<quint32>("seed");
        const auto first = static_cast<quint32>(qEnvironmentVariableIntValue("FARO_MONKEY_SEED"));
        for (const quint32 seed : {first, first + 1, first + 2})
            QTest::addRow("seed %u", seed) << seed;
    }

    void survives()
    {
        QFETCH(quint32, seed);
        Driver faro;
        faro.window.resize(800, 600);
        Monkey monkey(faro, seed);
        const ui::Session& session = faro.session;
        for (int actions = 0; actions < 1000; ++actions) {
            monkey.act();
            const ui::Playback& playback = session.playback();
            QVERIFY(playback.drawnPlayhead().fraction >= 0
                    && playback.drawnPlayhead().fraction < 1);
            QVERIFY(playback.sharedStep() >= playback.span().first
                    && playback.sharedStep() <= playback.span().last());
            QVERIFY(!session.view().followed
                    || *session.view().followed < session.plan().deck.size());
            if (const auto& timeline = session.timeline())
                QVERIFY(timeline->deck() == session.plan().deck
                        && timeline->routine() == session.plan().routine());
        }
    }
};

FARO_TEST(TestMonkey)
#include "test_monkey.moc"
