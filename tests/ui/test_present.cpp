#include "bars/deck_bar.h"
#include "window_driver.h"

#include <QAbstractButton>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QMenuBar>
#include <QTabWidget>
#include <QTableView>

using namespace faro;
using namespace faro::test;

namespace {

bool showsPresentBar()
{
    return findWidget("Present bar", QWidget::staticMetaObject) != nullptr;
}

/// Types into whatever has the keyboard focus, and presses Enter.
void typeBlindly(const Driver& faro, const QByteArray& keys)
{
    for (const char key : keys)
        QTest::keyClick(faro.window.windowHandle(), key);
    faro.press(Qt::Key_Return);
}

} // namespace

/// Present and its bar, and the switches for Why? and Compare.
class TestPresent : public WindowTest {
    Q_OBJECT

private Q_SLOTS:
    void cleanup() { clearStoredState(); }

    void aRefusedSizeIsSeenAndSpaceStillPlays()
    {
        Driver faro;
        faro.press(Qt::Key_F11);
        faro.press(Qt::Key_D, Qt::ControlModifier);
        typeBlindly(faro, "5x");
        QVERIFY(find<QLineEdit>("Deck size").hasFocus());
        VERIFY_CONTAINS(find<QLabel>("Note").text(), "5x");
        faro.press(Qt::Key_Escape);
        QVERIFY(faro.session.isPresenting());
        QCOMPARE(find<QLineEdit>("Deck size").text(), "8");
        faro.press(Qt::Key_Space);
        QVERIFY(faro.session.playback().isPlaying());
    }

    void theBarCoversNothing()
    {
        Driver faro;
        faro.press(Qt::Key_F11);
        faro.press(Qt::Key_D, Qt::ControlModifier);
        const auto boxOf = [&faro](const QWidget& widget) {
            return QRect(widget.mapTo(&faro.window, QPoint()), widget.size());
        };
        QTRY_VERIFY(boxOf(find("Present bar")).top() > boxOf(find("History")).bottom());
    }

    void presentShowsAllThatTheWindowShows()
    {
        Driver faro;
        enter("Routine", "out, cut 3");
        faro.choose("Cycles");
        faro.press(Qt::Key_F11);
        for (const char* part : {"Stage", "Steps", "List of cycles", "Notes on the count"})
            QVERIFY2(findWidget(part, QWidget::staticMetaObject), part);
    }

    void theSizeAndTheShuffleAreTyped()
    {
        Driver faro;
        faro.press(Qt::Key_F11);
        faro.press(Qt::Key_D, Qt::ControlModifier);
        typeBlindly(faro, "6");
        faro.press(Qt::Key_R, Qt::ControlModifier);
        typeBlindly(faro, "in");
        QVERIFY(find("Stage").hasFocus());
        faro.press(Qt::Key_PageDown);
        QCOMPARE(Driver::order(), "4 1 5 2 6 3");
    }

    void presentHasTheWindowsOwnEditor()
    {
        Driver faro;
        const QWidget* size = &find("Deck size");
        enter("Deck size", "9");
        enter("Routine", "in, cut 3");
        faro.press(Qt::Key_F11);
        faro.press(Qt::Key_R, Qt::ControlModifier);
        QCOMPARE(&find("Deck size"), size);
        pickOtherMove("Out-shuffle in piles");
        VERIFY_CONTAINS(visibleText(), "or replace the whole routine");
        click("Replace");
        QCOMPARE(faro.session.plan().routine().text(), "out piles 3");

        click("Leave Present");
        QVERIFY(faro.window.deckBar().isAncestorOf(size) && size->isVisible());
        faro.window.activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&faro.window));
        faro.press(Qt::Key_D, Qt::ControlModifier);
        for (const char* next : {"Cards", "Moves", "Shuffle"}) {
            faro.press(Qt::Key_Tab);
            QVERIFY2(find(next).hasFocus(), next);
        }
    }

    void noKeyLeavesTheFocusOutOfSight()
    {
        Driver faro;
        enter("Deck size", "5x");
        faro.press(Qt::Key_F11);
        faro.press(Qt::Key_F5);
        QVERIFY(faro.session.playback().isPlaying());
        for (const QKeyCombination keys :
             {Qt::CTRL | Qt::Key_D, Qt::CTRL | Qt::Key_R, QKeyCombination(Qt::Key_F7),
              Qt::ALT | Qt::Key_D, Qt::ALT | Qt::Key_K, Qt::CTRL | Qt::Key_T, Qt::CTRL | Qt::Key_4,
              QKeyCombination(Qt::Key_F8), Qt::CTRL | Qt::Key_2, QKeyCombination(Qt::Key_Tab)}) {
            faro.press(keys.key(), keys.keyboardModifiers());
            QVERIFY2(faro.window.focusWidget()->isVisible(),
                     qPrintable(QKeySequence(keys).toString()));
        }
    }

    void theBarComesWithTheMouseAndGoesAgain()
    {
        Driver faro;
        faro.press(Qt::Key_F11);
        QVERIFY(!showsPresentBar());
        QTest::mouseMove(faro.window.windowHandle(), {200, 100});
        QVERIFY(showsPresentBar());
        click("Next");
        QCOMPARE(Driver::order(), "1 5 2 6 3 7 4 8");
        click("Hide Answer");
        QVERIFY(!faro.session.run().cycleCount().has_value() && find("Stage").hasFocus());
        faro.pass(2);
        QVERIFY(showsPresentBar());
        faro.pass(1);
        QVERIFY(!showsPresentBar());

        faro.choose("Shuffle a list");
        faro.press(Qt::Key_Tab);
        QVERIFY(find<QAbstractButton>("Next").hasFocus());
        faro.press(Qt::Key_Space);
        VERIFY_CONTAINS(visibleText(), "2 of 6");
        click("Leave Present");
        QVERIFY(faro.window.menuBar()->isVisible() && !showsPresentBar());
    }

    void theTableHasRoomForItsLargerType()
    {
        Driver faro;
        faro.choose("Run Test Table");
        const auto& table = find<QTableView>("Test table");
        const int usual = table.rowHeight(0);
        faro.press(Qt::Key_F11);
        QVERIFY(table.isVisible() && table.rowHeight(0) > table.fontMetrics().height());
        faro.press(Qt::Key_Escape);
        QCOMPARE(table.rowHeight(0), usual);
    }

    void whyComesAndGoes()
    {
        Driver faro;
        const auto& tabs = *faro.window.findChild<QTabWidget*>();
        const auto& why = find<QAbstractButton>("Why?");
        click("Why?");
        QVERIFY(faro.session.view().why && why.isChecked());
        QCOMPARE(tabs.tabText(tabs.currentIndex()), "History");
        faro.choose("Export");
        QCOMPARE(find<QComboBox>("View").currentText(), "One card");
        click("Cancel");
        click("Why?");
        QVERIFY(!faro.session.view().why && !why.isChecked());
        QCOMPARE(tabs.tabText(tabs.currentIndex()), "History");

        enter("Routine", "cut 3");
        faro.choose("Why?");
        QVERIFY(why.isChecked());
        faro.choose("Hide Answer");
        QVERIFY(!why.isEnabled() && !why.isChecked());
        VERIFY_CONTAINS(why.toolTip(), "Hide Answer");
    }

    void comparePinsAndSaysWhatToDo()
    {
        Driver faro;
        faro.choose("Compare");
        QVERIFY(faro.session.scene().pinned.has_value());
        VERIFY_CONTAINS(find<QLabel>("Note").text(), "Choose another");
        faro.choose("Compare");
        QVERIFY(!faro.session.scene().pinned.has_value()
                && !visibleText().contains("Choose another"));
    }
};

FARO_TEST(TestPresent)
#include "test_present.moc"
