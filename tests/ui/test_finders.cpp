#include "faro_file.h"
#include "window_driver.h"

#include <faro/stacks.h>

#include <QAbstractButton>
#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QLabel>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QRegularExpression>

using namespace faro;
using namespace faro::test;

namespace {

QString routeText()
{
    return find<QLabel>("Route").text();
}

/// The dialogs that search, and the one that reads a table.
class TestFinders : public WindowTest {
    Q_OBJECT

private Q_SLOTS:
    void cleanup() { clearStoredState(); }

    void theExampleFindsMnemonica()
    {
        Driver faro;
        faro.choose("A Route from a New Deck to Mnemonica");
        click("Search");
        AWAIT(routeText().startsWith("7 moves: out*4, reverse 26, weave-out 18, cut 9"));
        click("Add These Steps");
        QCOMPARE(find<QLabel>("Ending").text(), "✓ Ends in Mnemonica");
    }

    void markedCardsGoToTheDealerByTheTickedMoves()
    {
        Driver faro;
        enter("Deck size", "52");
        faro.choose("Mark Cards");
        enter("Cards to mark", "1 2 3 4");
        faro.choose("Find a Route");
        click("Search");
        AWAIT(routeText().startsWith("2 shuffles: in*2"));
        QVERIFY(!findWidget("Cut", QAbstractButton::staticMetaObject));
        click("Choose Moves");
        for (const char* move : {"In-shuffle", "Cut", "Reverse", "Weave out", "Weave in"})
            click(move);
        click("Search");
        AWAIT_EQUAL(routeText(), "No route was found. Faro tried every route of up to 6 "
                                 "steps.\nTick “In-shuffle”, and there is a route of 2 shuffles.");
        pick("Goal", "Some cards to some");
        enter("Positions", "1 5 9");
        VERIFY_CONTAINS(routeText(), "there are 3 for 4");
        enter("Positions", "1-");
        VERIFY_CONTAINS(routeText(), "neither a position nor a range");
        enter("Positions", "4..3, 1 - 2");
        AWAIT_EQUAL(routeText(), "The cards are there already.");
        enter("Positions", "1 5 9 13");
        AWAIT(routeText().startsWith("2 shuffles: out*2"));
    }

    void theOrderOnTheStageIsNotOfferedAsAGoal()
    {
        Driver faro;
        pick("Cards", "Aronson");
        faro.choose("Find a Route");
        QCOMPARE(find<QComboBox>("Goal").findText("Aronson", Qt::MatchContains), -1);
        QVERIFY(find<QComboBox>("Goal").findText("Mnemonica", Qt::MatchContains) >= 0);
    }

    void aLongSearchSaysHowDeepItIsAndCanBeStopped()
    {
        Driver faro;
        pick("Cards", "Aronson");
        faro.choose("Find a Route");
        pick("Goal", "Mnemonica");
        click("Choose Moves");
        pick("Steps, at most", "7");
        click("Search");
        AWAIT(routeText() == "Looking at routes of 5 steps…"
              || routeText() == "Looking at routes of 6 steps…");
        AWAIT(findWidget("Stop", QAbstractButton::staticMetaObject));
        click("Stop");
        VERIFY_CONTAINS(routeText(), "Stopped. Faro tried every route of up to ");
    }

    void theSlipIsNamedPlayedAndMended()
    {
        Driver faro;
        faro.choose("Eight Faros That Went Wrong");
        AWAIT_EQUAL(find<QListWidget>("Explanations").count(), 1);
        QCOMPARE(find<QListWidget>("Explanations").item(0)->text(),
                 "The third faro was cut at 25, not 26.");
        click("Play the Slip");
        QVERIFY(faro.session.plan().routine() == parseRoutine("out*2, weave-out 25, out*5"));
        QCOMPARE(faro.session.plan().routine().steps()[1].comment(),
                 "The third faro was cut at 25, not 26.");
        QCOMPARE(faro.session.playback().step(), 3);
        QVERIFY(!faro.session.plan().marks.empty());

        faro.choose("Undo Play the Slip");
        enter("Deck size", "8");
        enter("Routine", "cut 1");
        click("First");
        faro.choose("What Went Wrong?");
        AWAIT(visibleText().contains("No slip"));
        QVERIFY(!find("Play the Slip").isEnabled());
        QTest::keyClicks(&find<QPlainTextEdit>("List"), "8h 7h 6h 5h 4h 3h 2h ah");
        AWAIT(visibleText().contains("found no explanation with one or two slips. Type how many"));
        QVERIFY(!find("Find a Route Back").isEnabled());
        fill("Moves made", "1");
        AWAIT(visibleText().contains("Out of place: "));
        click("Find a Route Back");
        click("Search");
        AWAIT(routeText().startsWith("1 move: reverse 7"));
        click("Play the Route");
        AWAIT(!QApplication::activeModalWidget());
        faro.settle();
        QCOMPARE(Driver::order(), "2H 3H 4H 5H 6H 7H 8H AH");
    }

    void eightFarosAreCountedWithoutBeingTold()
    {
        Driver faro;
        enter("Deck size", "52");
        faro.choose("What Went Wrong?");
        const Deck held = Deck(52).rearranged(
            parseRoutine("out*2, weave-out 25, out*5").permutation(52).sources());
        find<QPlainTextEdit>("List").insertPlainText(QString::fromStdString(formatList(held)));
        AWAIT_EQUAL(find<QListWidget>("Explanations").count(), 1);
        QCOMPARE(find<QListWidget>("Explanations").item(0)->text(),
                 "If you made 8 shuffles: The third faro was cut at 25, not 26.");
        click("Find a Route Back");
        click("Search");
        AWAIT(routeText().contains("Faro tried"));
        click("Play the Route");
        AWAIT(!QApplication::activeModalWidget());
        faro.settle();
        QCOMPARE(Driver::order().toStdString(), formatList(Deck(52)));
        QVERIFY(faro.session.plan().marks.empty());
    }

    void theTopOfTheDeckIsEnoughAndTheMarksGoOnceItIsMended()
    {
        Driver faro;
        enter("Deck size", "52");
        enter("Routine", "out, cut 9");
        faro.choose("What Went Wrong?");
        fill("Moves made", "2");
        QTest::keyClicks(&find<QPlainTextEdit>("List"), "6 ? 7 33");
        AWAIT(visibleText().contains("Read 3 of the deck’s 52 cards."));
        AWAIT(find<QListWidget>("Explanations").count() > 0);
        QCOMPARE(find<QListWidget>("Explanations").item(0)->text(),
                 "Move 2 (cut 9) may have been cut at 10, not 9.");
        click("Play the Slip");
        QVERIFY(!faro.session.plan().marks.empty());
        enter("Routine", "out, cut 10, cut -1");
        QVERIFY(faro.session.plan().marks.empty());
    }

    void aSavedRoutineIsNeitherReplacedByCancelNorWrittenOver_data()
    {
        QTest::addColumn<bool>("byRoute");
        QTest::newRow("slip") << false;
        QTest::newRow("route") << true;
    }

    void aSavedRoutineIsNeitherReplacedByCancelNorWrittenOver()
    {
        QFETCH(bool, byRoute);
        const ui::Plan saved{stackNamed("mnemonica").deck, parseRoutine("out*8 # mine")};
        const QString path = scratchFile("mine.faro", encodePlan(saved));
        Driver faro;
        faro.window.files().open(path, false);
        faro.settle();
        const auto ask = [&] {
            faro.choose("What Went Wrong?");
            find<QPlainTextEdit>("List").insertPlainText(QString::fromStdString(
                formatList(after(saved.deck, parseRoutine("out*4, swap 26 27, out*4")))));
            AWAIT(visibleText().contains("Out of place: 9♣ and 9♠."));
        };
        ask();
        click("Find a Route Back");
        VERIFY_CONTAINS(routeText(), "1 move: swap 9 44");
        click("Cancel");
        QCOMPARE(find<QListWidget>("Explanations").count(), 1);
        click("Cancel");
        QVERIFY(faro.session.plan() == saved);
        QCOMPARE(faro.session.document().undoStack().count(), 0);

        ask();
        click(byRoute ? "Find a Route Back" : "Play the Slip");
        if (byRoute)
            click("Play the Route");
        AWAIT(!QApplication::activeModalWidget());
        QCOMPARE(faro.session.plan().routine().length(), byRoute ? 10U : 9U);
        faro.choose("Save");
        chooseFile(scratchPath(byRoute ? "route.faro" : "slip.faro"));
        QCOMPARE(contentsOf(path), encodePlan(saved));
    }

    void dealRemembersThePlayersOfTheRoute()
    {
        Driver faro;
        enter("Deck size", "52");
        faro.choose("Mark Cards");
        enter("Cards to mark", "1 2 3 4");
        faro.choose("Find a Route");
        enter("Players", "5");
        AWAIT(routeText().contains(QRegularExpression("^4 (moves|shuffles): ")));
        click("Add These Steps");
        faro.choose("Deal");
        QCOMPARE(find<QComboBox>("Players").currentText(), "5");
    }

    void aTableFromTheCommandLineIsAlwaysPreviewed()
    {
        Driver faro;
        faro.window.files().open(scratchFile("plain.txt", "Eve\nFlo\n"), false);
        QCOMPARE(Driver::order(), "Eve Flo");
        faro.choose("New");
        click("Discard");
        faro.window.files().open(scratchFile("table.csv", "name,phone\nGus,555\nHal,556\n"), false);
        AWAIT(visibleText().contains("Gus · Hal"));
        QCOMPARE(Driver::order(), "1 2 3 4 5 6 7 8");
    }

    void aTableIsPreviewedWithAChoiceOfColumn()
    {
        Driver faro;
        QApplication::clipboard()->setText("Who\tWhere\nAnn\tLee\nBo\tFox\n");
        faro.choose("Paste Cards");
        click("Use These Cards");
        AWAIT(visibleText().contains("Which column holds the list?"));
        pick("Column", "Column 2");
        AWAIT(visibleText().contains("“Who” a header"));
        pick("First row", "A header");
        AWAIT_EQUAL(rowsOf("First rows"), QStringList({"Ann Lee", "Bo Fox"}));
        click("Use These Cards");
        AWAIT_EQUAL(Driver::order(), "Lee Fox");
    }
};

} // namespace

FARO_TEST(TestFinders)
#include "test_finders.moc"
