#include "window_driver.h"

#include <faro/cycle_count.h>

#include <QClipboard>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QMimeData>
#include <QPlainTextEdit>

using namespace faro;
using namespace faro::test;

namespace {

void useList()
{
    click("Use These Cards");
    AWAIT(!QApplication::activeModalWidget());
}

} // namespace

class TestWorkbench : public WindowTest {
    Q_OBJECT

private Q_SLOTS:
    void cleanup() { clearStoredState(); }

    void mnemonicaIsTypedAndPlayed()
    {
        Driver faro;
        pick("Cards", "New deck (European)");
        enter("Routine", "out*4, reverse 26, weave-out 18, cut 9");
        QCOMPARE(Driver::count(), "4620 rounds restore the deck");
        click("Shuffle");
        faro.pass(30);
        VERIFY_CONTAINS(find("Stage").accessibleDescription(), "This order is Mnemonica.");
        QVERIFY(Driver::order().startsWith("4C 2H 7D"));
        faro.choose("Cycles");
        VERIFY_CONTAINS(visibleText(), "least common multiple, 4620.");
        const ui::Plan typed = faro.session.plan();
        faro.choose("New");
        click("Discard");
        faro.choose("Mnemonica from a European Deck");
        QVERIFY(faro.session.plan() == typed);
    }

    void fourAcesGoToTheDealer()
    {
        Driver faro;
        pick("Cards", "New deck (US)");
        for (const char* ace : {"AS", "a♦", "ace of clubs"}) {
            faro.choose("Move a Card to the Top");
            enter("Card", ace);
        }
        pick("Moves", "In-shuffle");
        faro.addStep("In-shuffle: top card goes second");
        QCOMPARE(Driver::routine(), "in*2");
        faro.goTo("1");
        faro.choose("Deal");
        VERIFY_CONTAINS(find("Hands").accessibleDescription(), "Dealer: AC AD AS AH");
        pick("Players", "5");
        VERIFY_CONTAINS(find("Hands").accessibleDescription(), "Player 4:");
        faro.choose("A Royal Flush from Aronson, for Five");
        click("Discard");
        VERIFY_CONTAINS(find("Hands").accessibleDescription(), "Dealer: KS QS JS AS 10S");
    }

    void aCardIsPlaced()
    {
        Driver faro;
        enter("Deck size", "52");
        faro.choose("Find a Route");
        pick("Goal", "One card");
        fill("Position", "53");
        VERIFY_CONTAINS(visibleText(), "out of range");
        QVERIFY(!find("Add These Steps").isEnabled());
        fill("Position", "10");
        VERIFY_CONTAINS(visibleText(), "4 shuffles: in, out*2, in");
        click("Add These Steps");
        VERIFY_CONTAINS(find("Stage").accessibleDescription(), "Following 1: position 10.");

        // No search could list so many cards, and none is needed.
        faro.choose("Undo Find a Route");
        enter("Deck size", "2^19");
        faro.settle();
        faro.choose("Find a Route");
        AWAIT(findWidget("Goal", QComboBox::staticMetaObject));
        QCOMPARE(find<QComboBox>("Goal").count(), 1);
        fill("Card", "1");
        fill("Position", "1025");
        VERIFY_CONTAINS(visibleText(), "11 shuffles: in, out*10");
        click("Cancel");

        pick("Cards", "New deck (US)");
        faro.choose("Place a card");
        fill("Card", "7♥");
        enter("Position", "14");
        QCOMPARE(Driver::routine(), "In-shuffle: top card goes second");
        QCOMPARE(Driver::order().split(' ').indexOf("7H"), 13);
    }

    void theSetUpIsFound()
    {
        Driver faro;
        faro.choose("Find the Set-up");
        auto& list = find<QPlainTextEdit>("List");
        QTest::keyClicks(&list, "AS KS AH KH");
        AWAIT(find<QLabel>("Preview").text().startsWith(
            "That order has 4 cards, but the deck has 8."));
        click("Cancel");

        enter("Deck size", "52");
        faro.choose("Find the Set-up");
        QTest::keyClicks(&find<QPlainTextEdit>("List"), "Tamariz");
        click("Start from This Set-up");
        AWAIT(Driver::order().startsWith("4C 7D 4H AS"));
        click("Next");
        QVERIFY(Driver::order().startsWith("4C 2H 7D 3C 4H 6D AS 5H"));
    }

    void aLongCountIsRoundedButCopiesExactly()
    {
        Driver faro;
        enter("Deck size", "99999");
        enter("Routine", "down-under, cut 7");
        faro.settle();
        faro.choose("Copy the count");
        const QString exact = QApplication::clipboard()->text();
        QCOMPARE(exact, text(cycleCount(99999, parseRoutine("down-under, cut 7"))));
        QVERIFY2(Driver::count().startsWith("≈ " + exact.left(1)), qPrintable(exact));
    }

    void errorsAreShownInPlace()
    {
        const Driver faro;
        enter("Routine", "out, otu");
        VERIFY_CONTAINS(find<QLabel>("Note").text(), "Did you mean “out”?");
        QCOMPARE(find<QLineEdit>("Routine").selectedText(), "otu");
        enter("Routine", "cut 6");
        enter("Deck size", "4");
        VERIFY_CONTAINS(find<QLabel>("Note").text(), "“cut 6” needs more cards");
        QCOMPARE(Driver::order(), "1 2 3 4 5 6 7 8");
    }

    void everyEditIsUndoneInMidAnimation()
    {
        Driver faro;
        click("Next");
        faro.addStep("Cut: top cards go to the bottom");
        enter("Cards to cut", "-3");
        QCOMPARE(Driver::routine(), "out, cut -3");
        faro.choose("Make This Order the Start");
        QCOMPARE(Driver::order(), "7 4 8 1 5 2 6 3");
        click("Shuffle");
        faro.pass(1);
        faro.choose("Undo Make This Order the Start");
        faro.choose("Undo Add Step");
        QCOMPARE(Driver::count(), "3 shuffles restore the deck");
        faro.choose("Redo Add Step");
        click("Last");
        faro.choose("Delete Step");
        click("First");
        click("Next");
        faro.choose("Copy This Order");
        QCOMPARE(QApplication::clipboard()->text(), "1 5 2 6 3 7 4 8");
    }

    void anEditLeavesTheRestOfTheRoutineAsTyped()
    {
        Driver faro;
        enter("Routine", "(out in)*2, cut 3 # mine");
        click("Last");
        faro.choose("Delete Step");
        QCOMPARE(Driver::routine(), "(out in)*2 # mine");
        faro.addStep("Milk shuffle: top with bottom");
        QCOMPARE(Driver::routine(), "(out in)*2 # mine⏎milk");
        enter("Routine", Driver::routine() + " x2 # Milk shuffle: top with bottom");
        QCOMPARE(faro.session.plan().routine().text(),
                 "(out in)*2 # mine\nmilk x2 # Milk shuffle: top with bottom");
    }

    void controlZUndoesTheEditOnceAFieldHasBeenRead()
    {
        Driver faro;
        for (const auto& [field, typed] :
             {std::pair("Deck size", "52"), std::pair("Routine", "in")}) {
            enter(field, typed);
            QTest::keyClick(faro.window.windowHandle(), Qt::Key_Z, Qt::ControlModifier);
            QCOMPARE(Driver::count(), "3 shuffles restore the deck");
        }
    }

    void aListIsPastedOrDroppedWithAPreview()
    {
        Driver faro;
        QApplication::clipboard()->setText("as, 10h, 4x");
        faro.choose("Paste Cards");
        AWAIT(find<QLabel>("Preview").text().contains("column 10"));
        click("Treat every item as plain text");
        useList();
        QCOMPARE(Driver::order(), "as 10h 4x");
        QCOMPARE(find<QComboBox>("Cards").currentText(), "My deck");

        QMimeData file;
        file.setUrls({QUrl::fromLocalFile(scratchFile("names.txt", "Ren\xE9\r\n<b>Bo\r\n"))});
        // Later versions of Qt take a QPointF here, and deprecate a QPoint.
        using Point = std::conditional_t<
            std::is_constructible_v<QDragEnterEvent, QPointF, Qt::DropActions, QMimeData*,
                                    Qt::MouseButtons, Qt::KeyboardModifiers>,
            QPointF, QPoint>;
        QDragEnterEvent entering(Point(50, 50), Qt::CopyAction, &file, Qt::LeftButton, {});
        QDropEvent drop({50, 50}, Qt::CopyAction, &file, Qt::LeftButton, {});
        QApplication::sendEvent(&faro.window, &entering);
        QApplication::sendEvent(&faro.window, &drop);
        AWAIT(visibleText().contains("Line 1: The text is not UTF-8."));
        pick("Encoding", "Latin-1");
        AWAIT(visibleText().contains("René · <b>Bo"));
        useList();
        enter("Deck size", "4");
        QCOMPARE(find<QComboBox>("Cards").currentText(), "Numbers");
    }

    void theTurtleAndHareAddAPhase()
    {
        Driver faro;
        faro.choose("Turtle and Hare");
        pick("Step by", "Phase");
        for (int phase = 0; phase < 4; ++phase) {
            QCOMPARE(Driver::order(), "1 2 3 4 5 6 7 8");
            click("Next");
        }
        QCOMPARE(Driver::order(), "1 5 2 6 3 7 4 8");
        QVERIFY(find("Race").isVisible());
    }
};

FARO_TEST(TestWorkbench)
#include "test_workbench.moc"
