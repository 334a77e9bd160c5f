#include "card_search.h"
#include "display_text.h"
#include "translations.h"
#include "window_driver.h"
#include "worker_gate.h"

#include <faro/stacks.h>

#include <QAbstractItemView>
#include <QAccessible>
#include <QLabel>
#include <QMenuBar>
#include <QPushButton>

using namespace faro;
using namespace faro::test;

namespace {

bool takesFocusFromAnAssistiveTool(QWidget& widget)
{
    if (qobject_cast<QAbstractItemView*>(&widget) != nullptr)
        return true; // Qt gives a list no actions, and a tool chooses one of its rows instead.
    QAccessibleActionInterface* actions =
        QAccessible::queryAccessibleInterface(&widget)->actionInterface();
    return actions != nullptr
           && actions->actionNames().contains(QAccessibleActionInterface::setFocusAction());
}

/// Names what is too large for a small screen, too narrow for its words, or out of a tool's reach.
QStringList faultsOfVisibleWidgets()
{
    QStringList faults;
    for (QWidget* widget : QApplication::allWidgets()) {
        if (!widget->isVisible() || widget->window()->inherits("QFileDialog"))
            continue;
        const QString name = widget->window()->windowTitle() + ": "
                             + widget->metaObject()->className() + ' ' + widget->accessibleName();
        if (const QSize least = widget->minimumSizeHint();
            widget->isWindow() && (least.width() > 800 || least.height() > 580))
            faults << QString("%1 needs %2 × %3").arg(name).arg(least.width()).arg(least.height());
        if (const auto* button = qobject_cast<QPushButton*>(widget);
            button != nullptr
            && button->fontMetrics().size(Qt::TextShowMnemonic, button->text()).width() + 6
                   > button->width())
            faults << name + " clips " + button->text();
        if (widget->isEnabled() && (widget->focusPolicy() & Qt::TabFocus) != 0
            && !takesFocusFromAnAssistiveTool(*widget))
            faults << name + " takes no focus";
    }
    return faults;
}

} // namespace

/// The window in a language whose words are longer than English's.
class TestSpanish : public WindowTest {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase()
    {
        QLocale::setDefault(QLocale("es_ES"));
        ui::installTranslations();
    }

    void cleanup() { clearStoredState(); }

    void wordsChangeAndTheNotationDoesNot()
    {
        Driver faro;
        enter("Rutina", "out*2, cut 9");
        VERIFY_CONTAINS(visibleText(), "«cut 9» necesita más cartas que las 8 de la baraja.");
        enter("Rutina", "in");
        enter("Tamaño de la baraja", "2");
        QCOMPARE(find<QLabel>("Mezclas hasta volver").text(), "2 mezclas restauran la baraja");
        enter("Rutina", "out");
        QCOMPARE(find<QLabel>("Mezclas hasta volver").text(), "1 mezcla restaura la baraja");
        faro.choose("Por qué a 52 cartas les bastan 8");
        VERIFY_CONTAINS(find<QLabel>("Lección").text(), "Fíjate en la carta 2");
    }

    void coresMessagesHaveLocalNumbersAndPlurals()
    {
        const auto said = [](unsigned cards) {
            return ui::translated(
                message("The order has %1 card(s), but the deck has %2.", cards, 1'234'567U));
        };
        QCOMPARE(said(1), "El orden tiene 1 carta, pero la baraja tiene 1.234.567.");
        QCOMPARE(said(20'000), "El orden tiene 20.000 cartas, pero la baraja tiene 1.234.567.");
        QCOMPARE(ui::translated(Message{nullptr, {}, "0.05", true}), "0,05");
        QCOMPARE(ui::ordinalText(22), "22.ª");
        QLocale::setDefault(QLocale("en_IN"));
        const QString indian = ui::numberText(Count(123'456'789));
        QLocale::setDefault(QLocale("es_ES"));
        QCOMPARE(indian, "12,34,56,789");
    }

    void aStackIsKnownByItsListedName()
    {
        QVERIFY(ui::deckNamed(u"baraja nueva (europea)") == stackNamed("new-deck-european").deck);
    }

    void aLetterKeyWorksOnARussianLayoutAndADigitOnAFrenchOne()
    {
        Driver faro;
        find("Escenario").setFocus();
        faro.press(Qt::Key_Right);
        QTest::sendKeyEvent(QTest::Click, faro.window.windowHandle(), QKeySequence("Ь")[0].key(),
                            "ь", {});
        QCOMPARE(faro.session.plan().marks.size(), 1U);
        QTest::sendKeyEvent(QTest::Click, faro.window.windowHandle(), Qt::Key_Eacute, "é",
                            Qt::ControlModifier);
        QCOMPARE(faro.session.view().tab, "cycles");
    }

    void noLetterOfAMenuIsTakenTwice()
    {
        const Driver faro;
        QList<QWidget*> menus{faro.window.menuBar()};
        for (QMenu* menu : faro.window.findChildren<QMenu*>())
            menus << menu;
        for (const QWidget* menu : menus) {
            QSet<QKeySequence> letters;
            for (const QAction* entry : menu->actions()) {
                const QKeySequence letter = QKeySequence::mnemonic(entry->text());
                QVERIFY2(letter.isEmpty() || !letters.contains(letter), qPrintable(entry->text()));
                letters << letter;
            }
        }
    }

    void everyDialogFitsASmallScreenAndEachControlTakesTheFocus()
    {
        WorkerGate workers;
        Driver faro;
        faro.window.resize(800, 580);
        QStringList faults;
        QList<QAction*> actions = faro.window.panes().tabActions();
        for (const QMenu* menu : faro.window.findChildren<QMenu*>())
            actions << menu->actions();
        for (QAction* action : actions) {
            if (action->iconText() == "Salir" || action->iconText() == "Presentar")
                continue;
            action->trigger();
            workers.finishAll();
            QCoreApplication::processEvents();
            faults << faultsOfVisibleWidgets();
            while (QWidget* dialog = QApplication::activeModalWidget())
                QTest::keyClick(dialog, Qt::Key_Escape);
        }
        faults.removeDuplicates();
        QVERIFY2(faults.empty(), qPrintable(faults.join('\n')));
    }
};

FARO_TEST(TestSpanish)
#include "test_spanish.moc"
