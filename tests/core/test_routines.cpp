#include "card_search.h"
#include "properties.h"
#include "read_list.h"
#include "support.h"

#include <faro/cycle_count.h>
#include <faro/recognition.h>
#include <faro/stacks.h>
#include <faro/timeline.h>
#include <faro/workbench.h>

#include <deque>

using namespace faro;
using namespace faro::test;

namespace {

/// By breadth-first search over the real shuffles.
std::size_t fewestShuffles(Position size, Position from, Position to)
{
    const std::array moves{Move("in").permutation(size).inverse(),
                           Move("out").permutation(size).inverse()};
    std::vector<std::size_t> steps(size, SIZE_MAX);
    steps[from] = 0;
    for (std::deque queue{from}; !queue.empty(); queue.pop_front()) {
        for (const Permutation& move : moves) {
            if (const Position next = move[queue.front()]; steps[next] == SIZE_MAX) {
                steps[next] = steps[queue.front()] + 1;
                queue.push_back(next);
            }
        }
    }
    return steps[to];
}

} // namespace

class TestRoutines : public Test {
    Q_OBJECT

private Q_SLOTS:
    void notation()
    {
        const auto read = [](const char* text) { return toString(parseRoutine(text)); };
        QCOMPARE(read("OUT x4; Reverse 26\r\nweave-out 18,cut -9 # done, in"),
                 "out*4, reverse 26, weave-out 18, cut -9");
        QCOMPARE(read("(out in) ×2 IOx2"), "out, in, out, in*2, out, in, out");
        QCOMPARE(read("outx2 [cut3*2 (milk)]*1 reverse"), "out*2, cut 3*2, milk, reverse");
        QCOMPARE(parseRoutine(" (out in)*2 # mine ").then({}).text(), "(out in)*2 # mine\nout");
    }

    void errorsGivePlaceAndMend_data()
    {
        QTest::addColumn<QString>("error");
        QTest::newRow("out; otu") << "Line 1, column 6: “otu” is not a move. Did you mean “out”?";
        QTest::newRow("in×2\n out 4") << "Line 2, column 2: “out 4” reads two ways.";
        QTest::newRow("cut") << "needs a number";
        QTest::newRow("deal 0") << "“deal 0” needs a number of at least 1";
        QTest::newRow("reverse -1") << "at least 0";
        QTest::newRow("out cut -53") << "column 5: “cut -53” needs more cards";
        QTest::newRow("out*0") << "at least 1";
        QTest::newRow("(out") << "never closed";
        QTest::newRow("out)") << "closes no bracket";
        QTest::newRow("# nothing") << "needs a move";
        QTest::newRow("((out*9999)*9999)*9999") << "10,000";
        QTest::newRow("cut 99999999999999999999") << "too large";
        QTest::newRow(qPrintable(QString(33, '(') + "out" + QString(33, ')'))) << "32 deep";
    }

    void errorsGivePlaceAndMend()
    {
        QFETCH(QString, error);
        VERIFY_CONTAINS(refusalOf([] { parseRoutineFor(52, QTest::currentDataTag()); }), error);
    }

    void publishedCounts()
    {
        QCOMPARE(text(cycleCount(52, parseRoutine("monge"))), "12");
        QCOMPARE(text(cycleCount(52, parseRoutine("milk"))), "51");
        QCOMPARE(text(cycleCount(52, parseRoutine("down-under"))), "510");
        QCOMPARE(parseRoutine("in*26").permutation(52), parseRoutine("reverse").permutation(52));
        VERIFY_CONTAINS(refusalOf([] { cycleCount(1'000'000, parseRoutine("out*1001")); }),
                        "1,000,000,000");
    }

    void mnemonicaComesFromANewDeck()
    {
        const Routine routine = parseRoutine("out*4, reverse 26, weave-out 18, cut 9");
        const Deck& mnemonica = stackNamed("mnemonica").deck;
        QVERIFY(after(stackNamed("new-deck-european").deck, routine) == mnemonica);
        QVERIFY(setUpFor(mnemonica, routine) == stackNamed("new-deck-european").deck);
        QCOMPARE(text(cycleCount(52, routine)), "4620");
        const auto cut = recognize(after(mnemonica, parseRoutine("cut 9")));
        QVERIFY(cut->numbers.title.text() == "Mnemonica" && cut->cut == 9 && !cut->isReversed);
        const auto reversed = recognize(after(mnemonica, parseRoutine("reverse, cut 2")));
        QVERIFY(reversed->cut == 2 && reversed->isReversed);
        QVERIFY(!recognize(after(mnemonica, {})));
    }

    void stacksFollowTheirRules()
    {
        QVERIFY(formatList(stackNamed("si-stebbins").deck).starts_with("AC 4H 7S 10D KC 3H"));
        QVERIFY(formatList(stackNamed("si-stebbins").deck).ends_with("2C 5H 8S JD"));
        QVERIFY(formatList(stackNamed("eight-kings").deck).ends_with("QD 4C AH 6S JD"));
        for (const Stack& stack : stacks()) {
            QCOMPARE(stack.deck.size(), 52U);
            QVERIFY(ui::readList({QString::fromStdString(formatList(stack.deck))}).notes.empty());
        }
    }

    void checkCardsOfEightOuts()
    {
        const Timeline timeline(stackNamed("new-deck-us").deck, {});
        std::vector<Card> cards(8);
        for (std::size_t step = 0; step < cards.size(); ++step)
            cards[step] =
                timeline.snapshotAt(toCount(step)).cards()[*Move("out").checkPosition(52)];
        QCOMPARE(formatList(timeline.deck(), cards), "KC AD 7C 4D 9S 5S 3S 2S");
    }

    void aronsonDealsARoyalFlush()
    {
        const Deck deck = after(stackNamed("aronson").deck, parseRoutine("cut 38"));
        QCOMPARE(formatList(deck, dealHands(52, 5, 5).back()), "KS QS JS AS 10S");
        QVERIFY(formatList(withCardOnTop(deck, ui::findCard(deck, u"ace of clubs")))
                    .starts_with("AC 6H 3C"));
    }

    void elmsley()
    {
        QCOMPARE(placeCard(52, 0, 9) + ' ' + placeCard(52, 0, 14) + ' ' + placeCard(52, 8, 35) + ' '
                     + placeCard(52, 3, 3),
                 "IOOI IIIO II ");
        QCOMPARE(placeCard(UINT64_MAX - 1, 0, DeckSize{1} << 63), 'I' + std::string(63, 'O'));
    }

    void printingThenParsingGivesTheSameRoutine()
    {
        QVERIFY(rc::check([] {
            const Routine routine = anyFixedRoutine(60);
            RC_ASSERT(parseRoutine(toString(routine)) == routine);
        }));
    }

    void aRoutineThenItsInverseIsTheIdentity()
    {
        QVERIFY(rc::check([] {
            const auto size = anyFrom<Position>(2, 60);
            const Routine routine = anyFixedRoutine(size);
            const Deck back = Deck(size).rearranged(
                Timeline(Deck(size), routine).snapshotAt(-Count(routine.length())).cards());
            RC_ASSERT(after(back, routine) == Deck(size));
            RC_ASSERT(after(Deck(size), parseRoutine("out in anti-in anti-out")) == Deck(size));
        }));
    }

    void theCountEqualsRealShuffling()
    {
        QVERIFY(rc::check([] {
            const auto size = anyFrom<Position>(2, 30);
            const Routine routine = anyFixedRoutine(size);
            RC_ASSERT(toWord(cycleCount(size, routine)) == cycleCountByShuffling(size, routine));
        }));
    }

    void aTimelineEqualsMakingEveryMove()
    {
        QVERIFY(rc::check([] {
            const auto size = anyFrom<Position>(2, 30);
            const Timeline timeline(Deck(size), anyFixedRoutine(size));
            Permutation order = Permutation::identity(size);
            const int steps = anyFrom(0, 70);
            for (int step = 0; step < steps; ++step)
                order = order.then(timeline.moveAfter(step).permutation(size));
            RC_ASSERT(Permutation(timeline.snapshotAt(steps).cards()) == order);
            RC_ASSERT(timeline.snapshotAt(steps).positionOf(order[1]) == 1U);
        }));
    }

    void placeArrivesByAShortestWay()
    {
        QVERIFY(rc::check([] {
            const auto size = anyFrom<Position>(2, 130);
            const auto from = anyFrom<Position>(0, size - 1);
            const auto to = anyFrom<Position>(0, size - 1);
            const std::string word = placeCard(size, from, to);
            RC_ASSERT(word.size() == fewestShuffles(size, from, to));
            RC_ASSERT((word.empty() ? to : parseRoutine(word).permutation(size)[to]) == from);
        }));
    }
};

FARO_TEST(TestRoutines)
#include "test_routines.moc"
