#include "move_text.h"
#include "window_driver.h"

#include <QLabel>

#include <utility>

using namespace faro;
using namespace faro::test;

namespace {

/// What the window calls things.
class TestWords : public WindowTest {
    Q_OBJECT

private Q_SLOTS:
    void cleanup() { clearStoredState(); }

    void aStepIsNamedInWords_data()
    {
        QTest::addColumn<QString>("name");
        QTest::newRow("II") << "In-shuffle × 2";
        QTest::newRow("(out out)*2") << "Out-shuffle × 4";
        QTest::newRow("(out in)*2") << "(out in) × 2";
        QTest::newRow("deal 5 each 5") << "Deal 5 cards each to 5 players";
        QTest::newRow("deal 4 each 1") << "Deal 1 card each to 4 players";
        QTest::newRow("cut -13") << "Cut 13 from the bottom";
        QTest::newRow("out piles 3") << "Out-shuffle in 3 piles";
        QTest::newRow("top 9 inverse swap 2 7") << "Top 9: Swap 2 and 7, undone";
    }

    void aStepIsNamedInWords()
    {
        QTEST(ui::stepName(parseRoutine(QTest::currentDataTag()).steps().front()), "name");
    }

    void shufflesAreCountedUnlessThereAreOtherMoves_data()
    {
        QTest::addColumn<QString>("title");
        QTest::newRow("out") << "After 1 of 3 shuffles.";
        QTest::newRow("cut 2") << "After 1 of 4 moves.";
        QTest::newRow("out*2") << "After 1 of 2 shuffles: Out-shuffle.";
        QTest::newRow("cut 2, out") << "After step 1 of 2: Cut 2.";
    }

    void shufflesAreCountedUnlessThereAreOtherMoves()
    {
        QFETCH(QString, title);
        const Driver faro;
        enter("Routine", QTest::currentDataTag());
        click("Next");
        QCOMPARE(find("Stage").accessibleDescription().left(title.size()), title);
    }

    void theCountNamesItsUnit()
    {
        Driver faro;
        for (const auto& [routine, count] :
             {std::pair("milk", "4 shuffles restore the deck"),
              std::pair("cut 4", "2 moves restore the deck"),
              std::pair("cut 4, cut 4", "1 round restores the deck")}) {
            enter("Routine", routine);
            faro.settle();
            QCOMPARE(find<QLabel>("Cycle count").text(), count);
        }
    }

    void lastIsOffWhileItHasNowhereToGo()
    {
        Driver faro;
        faro.choose("Hide Answer");
        QVERIFY(!find("Last").isEnabled());
        click("Next");
        faro.settle();
        click("First");
        click("Last");
        QCOMPARE(Driver::order(), "1 5 2 6 3 7 4 8");
    }

    void theCountFadesWhileAnotherSizeIsTyped()
    {
        const Driver faro;
        fill("Deck size", "52");
        QVERIFY(!find("Cycle count").isEnabled());
        enter("Deck size", "52");
        QVERIFY(find("Cycle count").isEnabled());
    }

    void aCutStackSaysHowToMendIt()
    {
        const Driver faro;
        pick("Cards", "Mnemonica");
        enter("Routine", "cut 50, cut 2");
        click("Next");
        VERIFY_CONTAINS(find("Stage").accessibleDescription(),
                        "Cut 2 more cards to get Mnemonica.");
        click("Next");
        VERIFY_CONTAINS(find("Stage").accessibleDescription(), "This order is Mnemonica.");
    }

    void aHintFitsItsField()
    {
        Driver faro;
        enter("Deck size", "many");
        VERIFY_CONTAINS(visibleText(), "“many” is not a number. Try 52 or 100.");
        enter("Deck size", "24");
        faro.choose("Follow a Card");
        fill("Or position", "top");
        VERIFY_CONTAINS(visibleText(), "“top” is not a number. Type one from 1 to 24.");
    }

    void oneDialogMakesAllFourWeaves()
    {
        Driver faro;
        faro.addStep("Weave: a packet goes into the rest");
        enter("Cards to weave", "3");
        QCOMPARE(Driver::order(), "1 4 2 5 3 6 7 8");
        for (const auto& [place, order] : {std::pair("Top card goes second", "4 1 5 2 6 3 7 8"),
                                           std::pair("At the bottom", "4 5 6 1 7 2 8 3"),
                                           std::pair("Deeper", "4 5 1 6 2 7 3 8")}) {
            faro.settle();
            faro.choose("Change Step");
            pick("Where the packet goes", place);
            if (QString(place) == "Deeper")
                fill("Cards to skip", "2");
            click("Change Step");
            QCOMPARE(Driver::order(), order);
        }
    }
};

} // namespace

FARO_TEST(TestWords)
#include "test_words.moc"
