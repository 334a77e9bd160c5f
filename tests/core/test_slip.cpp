#include "properties.h"
#include "support.h"

#include <faro/slip_report.h>
#include <faro/stacks.h>

#include <map>

using namespace faro;
using namespace faro::test;

namespace {

QStringList slipsIn(const Deck& deck, const char* meant, const char* made)
{
    QStringList lines;
    for (const Explanation& explanation :
         diagnose(deck, parseRoutine(meant), targetOf(after(deck, parseRoutine(made))))
             .explanations) {
        std::string line = toString(explanation.routine) + " #";
        for (const Slip& slip : explanation.slips)
            line += ' ' + slip.fact.text();
        lines << QString::fromStdString(line);
    }
    return lines;
}

/// What may be made in place of an out-shuffle of 52.
std::vector<std::string> slippedFaros()
{
    std::vector<std::string> all{"in", "", "out*2"};
    for (const int cards : {23, 24, 25, 27, 28, 29})
        all.push_back("weave-out " + std::to_string(cards));
    for (int upper = 1; upper < 52; ++upper) {
        if (upper != 26)
            all.push_back("stuck-out " + std::to_string(upper));
    }
    return all;
}

/// Eight out-shuffles, with `made` in place of the one at index `faro`.
Routine eightFarosWith(const std::string& made, int faro)
{
    return parseRoutine(QString("out, ").repeated(faro).toStdString() + made
                        + QString(", out").repeated(7 - faro).toStdString());
}

/// Diagnoses the top `seen` cards of Mnemonica after `made`, with one round as the likely length.
Diagnosis onMnemonica(const char* meant, const Routine& made, std::size_t seen = 52)
{
    const Deck& deck = stackNamed("mnemonica").deck;
    Target saw = targetOf(after(deck, made));
    saw.resize(seen);
    const Routine routine = parseRoutine(meant);
    return diagnoseAnyLength(deck, routine, {routine.length()}, saw);
}

/// Returns each explanation in words, and then the report on the first.
QStringList wordsOf(const Diagnosis& diagnosis)
{
    QStringList lines;
    for (const Explanation& explanation : diagnosis.explanations)
        lines << QString::fromStdString(describe(diagnosis, explanation).text());
    const Explanation* first = lines.empty() ? nullptr : &diagnosis.explanations.front();
    const auto cardsText = [](const Deck& deck, std::span<const Card> cards) {
        return formatList(deck, cards);
    };
    for (const Message& sentence : reportOn(diagnosis, first, cardsText).sentences)
        lines << QString::fromStdString(sentence.text());
    return lines;
}

class TestSlip : public Test {
    Q_OBJECT

private Q_SLOTS:
    void aClumpExchangesTheBlackNines()
    {
        const Routine made = parseRoutine("out*4, swap 26 27, out*4");
        QCOMPARE(wordsOf(onMnemonica("out*8", made)),
                 QStringList(
                     {"The fourth faro had a clump, which exchanged the cards at 26 and 27.",
                      "Out of place: 9C 9S.", "To mend the order, swap the cards at 9 and 44."}));
        VERIFY_CONTAINS(wordsOf(onMnemonica("out", made)).front(),
                        "If you made 8 shuffles: The fourth faro had a clump");
        QCOMPARE(wordsOf(onMnemonica("out*8", made, 30)),
                 QStringList({"The fourth faro may have had a clump, exchanging the cards at 26 "
                              "and 27.",
                              "9C is where 9S should be.",
                              "To check, look at card 44 from the top, which would be 9S."}));
    }

    void eachKindOfSlipIsFoundInEachOfEightFaros_data()
    {
        QTest::addColumn<QString>("words");
        QTest::newRow("weave-out 25") << "cut at 25, not 26";
        QTest::newRow("weave-out 29") << "cut at 29, not 26";
        QTest::newRow("in") << "woven in, not out";
        QTest::newRow("stuck-out 7") << "7 and 8 stuck together";
        QTest::newRow("out, swap 12 13") << "cards at 12 and 13";
        QTest::newRow("out*2") << "made twice";
        QTest::newRow(",") << "No slip, if you made 7 shuffles";
    }

    void eachKindOfSlipIsFoundInEachOfEightFaros()
    {
        QFETCH(QString, words);
        for (int faro = 0; faro < 8; ++faro) {
            const Routine made = eightFarosWith(QTest::currentDataTag(), faro);
            for (const std::size_t seen : {52U, 30U}) {
                const Diagnosis found = onMnemonica("out*8", made, seen);
                if (misplacedAmong(found.saw, found.deck).empty()) {
                    QVERIFY(seen < 52 && found.explanations.front().slips.empty());
                    continue;
                }
                const auto planted =
                    std::ranges::find(found.explanations, made, &Explanation::routine);
                QVERIFY2(planted != found.explanations.end(), made.text().c_str());
                const QString told = QString::fromStdString(describe(found, *planted).text());
                VERIFY_CONTAINS(told, words);
                if (!planted->slips.empty())
                    QCOMPARE(told.contains("may have"), seen < 52 || found.explanations.size() > 1);
                QVERIFY(std::ranges::is_sorted(found.explanations, {}, [](const Explanation& each) {
                    return std::pair(each.slips.size(), each.movesMeant != 8);
                }));
            }
        }
    }

    void aRoundComesBeforeACycleAndACycleBeforeTheRest()
    {
        // No number of out-shuffles moves the top card, but one woven in puts card 27 there.
        const Diagnosis found = diagnoseAnyLength(Deck(52), parseRoutine("out"), {}, {"27"});
        QCOMPARE(found.explanations.at(0).movesMeant, 1U);
        const auto next = std::ranges::find_if(
            found.explanations, [](const Explanation& each) { return each.movesMeant != 1; });
        QCOMPARE(next->movesMeant, 8U);
        QVERIFY(found.hasMore);
    }

    void theCardToLookAtTellsTheExplanationsApart()
    {
        int asked = 0;
        for (int faro = 0; faro < 8; ++faro) {
            const Diagnosis found = onMnemonica("out*8", eightFarosWith("weave-out 25", faro), 6);
            if (found.hasMore)
                continue;
            // Counts the pairs of explanations that put different cards at a position.
            const auto pairsParted = [&found](Position position) {
                int pairs = 0;
                for (const Explanation& one : found.explanations) {
                    for (const Explanation& other : found.explanations)
                        pairs += after(found.deck, one.routine).label(position)
                                 != after(found.deck, other.routine).label(position);
                }
                return pairs;
            };
            int most = 0;
            for (Position position = 0; position < 52; ++position)
                most = std::max(most, pairsParted(position));
            QCOMPARE(found.telling ? pairsParted(*found.telling) : 0, most);
            asked += found.telling ? 1 : 0;
        }
        QVERIFY(asked > 0);
    }

    void anEarlyOrderSaysHowManyMovesAreLeft()
    {
        for (const char* meant : {"out", "out*8"})
            QCOMPARE(wordsOf(onMnemonica(meant, parseRoutine("out*7"))).back(),
                     "This is the order after 7 shuffles. Make one more.");
        QCOMPARE(wordsOf(onMnemonica("out*4, reverse 26, cut 9", parseRoutine("out*4"))).back(),
                 "This is the order after 4 moves. Make 2 more.");
        QCOMPARE(wordsOf(onMnemonica("out", parseRoutine("out*3"))).back(),
                 "No slip: this is the order after 3 shuffles.");
        const Deck deck(52);
        QCOMPARE(wordsOf(diagnose(deck, parseRoutine("out*8"),
                                  targetOf(after(deck, parseRoutine("out*5")))))
                     .back(),
                 "This is the order after 5 shuffles. Make 3 more.");
    }

    void anUnexplainedOrderIsComparedWithOneThatIsNear()
    {
        QCOMPARE(wordsOf(onMnemonica("out", parseRoutine("out*8, move 5 to 40"))),
                 QStringList({"Out of place: 4H.",
                              "Faro found no explanation with one or two slips, and compared your "
                              "cards with the order after 8 shuffles.",
                              "To mend the order, move the card at 40 to 5."}));
    }

    void upToThreeCardsAreMendedByHand()
    {
        QVERIFY(rc::check([] {
            const Deck deck(20);
            std::vector<Move> moves(anyFrom<std::size_t>(1, 3), Move("out"));
            std::ranges::generate(moves, [] {
                return Move::withNumbers("move", {anyFrom(1, 20), {}, anyFrom(1, 20)});
            });
            const Deck held = after(deck, Routine(moves));
            const auto repair = repairByHand(held, deck);
            RC_ASSERT(repair.has_value() == (held != deck));
            RC_ASSERT((!repair || (repair->length() <= 3 && after(held, *repair) == deck)));
        }));
        QCOMPARE(toString(*repairByHand(labelled("b b a b a a"), labelled("a b a b a b"))),
                 "swap 1 6");
        QVERIFY(!repairByHand(after(Deck(20), parseRoutine("swap 1 9, swap 4 15")), Deck(20)));
    }

    void theNumberOfMovesIsFound()
    {
        const Deck deck(52);
        const auto explain = [&](const char* routine, const char* made,
                                 const MovesMade& known = {}) {
            QStringList lines;
            for (const Explanation& explanation :
                 diagnoseAnyLength(deck, parseRoutine(routine), known,
                                   targetOf(after(deck, parseRoutine(made))))
                     .explanations)
                lines << QString("%1 %2")
                             .arg(explanation.movesMeant)
                             .arg(QString::fromStdString(toString(explanation.routine)));
            return lines.join(" | ");
        };
        QCOMPARE(explain("out", "out*2, weave-out 25, out*5"), "8 out*2, weave-out 25, out*5");
        QCOMPARE(explain("out", "out*4, weave-out 27, out*5"), "10 out*4, weave-out 27, out*5");
        QCOMPARE(explain("out", "out*3"), "3 out*3");
        QCOMPARE(explain("out", "out, weave-out 25, out", {.likely = 8}),
                 "3 out, weave-out 25, out");
        QCOMPARE(explain("out*8", "out*7", {8, false}), "7 out*7");
        QCOMPARE(explain("out", "monge"), "");
    }

    void slipsAreToldInWords()
    {
        const Deck deck(52);
        QCOMPARE(slipsIn(deck, "out*8", "out*2, weave-out 25, out*5"),
                 QStringList{"out*2, weave-out 25, out*5 # The third faro was cut at 25, not 26."});
        QCOMPARE(slipsIn(deck, "out*8", "out*7"),
                 QStringList{"out*7 # One “out” of its run was left out."});
        QCOMPARE(slipsIn(deck, "in, reverse 26", "in, reverse 24, swap 9 10"),
                 QStringList({"in, swap 15 16, reverse 24 # The first faro had a clump, which "
                              "exchanged the cards at 15 and 16. Move 2 (reverse 26) took 24 "
                              "cards, not 26.",
                              "in, reverse 24, swap 9 10 # Move 2 (reverse 26) took 24 cards, not "
                              "26. The cards at 9 and 10 changed places at the end."}));
        QCOMPARE(slipsIn(deck, "out*3", "out*3"), QStringList{"out*3 #"});

        const Diagnosis unexplained = diagnose(deck, parseRoutine("out*8"),
                                               targetOf(after(deck, parseRoutine("move 5 to 40"))));
        QVERIFY(unexplained.explanations.empty());
        QCOMPARE(fromOne(misplacedAmong(unexplained.saw, deck)), "40");
        const Deck miscut = after(deck, parseRoutine("out*2, weave-out 25, out*5"));
        const std::vector<Position> misplaced = misplacedAmong(targetOf(miscut), deck);
        for (Position position = 0; position < 52; ++position)
            QCOMPARE(std::ranges::count(misplaced, position),
                     miscut.label(position) == deck.label(position) ? 0 : 1);
        VERIFY_CONTAINS(refusalOf([] { diagnose(Deck(4), {}, {"1", "2", "2", "4"}); }),
                        "one “2” too many, and lacks “3”");
    }

    void aPartOfTheOrderExplainsPlantedSlips()
    {
        QVERIFY(rc::check([] {
            std::array<std::string, 3> made{"out", "out", "out"};
            for (int slips = anyFrom(1, 2); slips > 0; --slips)
                made.at(anyFrom<std::size_t>(0, 2)) = anyOf(slippedFaros());
            std::vector<std::string> labels;
            for (int card = 0, kinds = anyOf(std::vector{3, 13, 52}); card < 52; ++card)
                labels.push_back(std::to_string(card % kinds));
            const Deck deck(labels);
            Target saw =
                targetOf(after(deck, parseRoutine(made[0] + ", " + made[1] + ", " + made[2])));
            saw.resize(anyFrom<std::size_t>(2, 52));
            saw[anyFrom<std::size_t>(0, saw.size() - 1)].clear();
            const auto found = diagnose(deck, parseRoutine("out*3"), saw).explanations;
            RC_ASSERT(!found.empty());
            for (const Explanation& explanation : found)
                RC_ASSERT(misplacedAmong(saw, after(deck, explanation.routine)).empty());
        }));
        VERIFY_CONTAINS(refusalOf([] { diagnose(Deck(4), {}, {"2", "2"}); }), "one “2” too many.");
        VERIFY_CONTAINS(refusalOf([] { diagnose(Deck(4), {}, {"", ""}); }), "Name a card");
    }

    void ofEightFarosSingleSlipsMostAreUnique()
    {
        std::map<std::string, int> orders;
        for (int faro = 0; faro < 8; ++faro) {
            for (const std::string& slip : slippedFaros())
                ++orders[formatList(after(
                    Deck(52), parseRoutine(QString("out ").repeated(faro).toStdString() + slip
                                           + QString(" out").repeated(7 - faro).toStdString())))];
        }
        QCOMPARE(std::ranges::count(orders, 1, [](const auto& entry) { return entry.second; }),
                 456);
    }

    void aPlantedSlipIsAmongTheExplanations()
    {
        QVERIFY(rc::check([] {
            std::array<std::string, 4> made{"out", "out", "out", "out"};
            for (int slips = anyFrom(1, 2); slips > 0; --slips)
                made.at(anyFrom<std::size_t>(0, 3)) = anyOf(slippedFaros());
            const Deck deck(52);
            const Routine planted =
                parseRoutine(made[0] + ", " + made[1] + ", cut 9, " + made[2] + ", " + made[3]);
            const auto found =
                diagnose(deck, parseRoutine("out*2, cut 9, out*2"), targetOf(after(deck, planted)))
                    .explanations;
            RC_LOG() << planted.text();
            RC_ASSERT(!found.empty());
            for (const Explanation& explanation : found)
                RC_ASSERT(after(deck, explanation.routine) == after(deck, planted));
            const bool hasFewerSlips =
                std::cmp_less(found.front().slips.size(), 4 - std::ranges::count(made, "out"));
            RC_ASSERT(hasFewerSlips
                      || std::ranges::count(found, planted, &Explanation::routine) == 1);
        }));
    }
};

} // namespace

FARO_TEST(TestSlip)
#include "test_slip.moc"
