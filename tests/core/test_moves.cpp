#include "card_search.h"
#include "properties.h"
#include "read_list.h"
#include "support.h"

#include <faro/cycle_count.h>
#include <faro/move_kind.h>
#include <faro/recognition.h>
#include <faro/routine_edits.h>
#include <faro/stacks.h>
#include <faro/timeline.h>
#include <faro/workbench.h>

#include <deque>
#include <map>
#include <set>

using namespace faro;
using namespace faro::test;

namespace {

// Each move as hands make it, a card at a time.

using Pile = std::deque<Card>;
using Numbers = std::array<std::optional<std::size_t>, 3>;

Pile takeTop(Pile& pile, std::size_t count)
{
    Pile taken;
    for (; count > 0 && !pile.empty(); --count, pile.pop_front())
        taken.push_back(pile.front());
    return taken;
}

Pile operator+(Pile upper, const Pile& lower)
{
    upper.insert(upper.end(), lower.begin(), lower.end());
    return upper;
}

Pile turned(const Pile& pile)
{
    return {pile.rbegin(), pile.rend()};
}

/// The card `sticky` brings the next one with it.
Pile woven(Pile first, Pile second, std::optional<std::size_t> sticky = {})
{
    Pile result;
    for (; !first.empty() || !second.empty(); std::swap(first, second))
        result = result + takeTop(first, !first.empty() && first.front() == sticky ? 2 : 1);
    return result;
}

Pile shuffled(Pile deck, bool out, std::optional<std::size_t> sticky = {})
{
    const Pile top = takeTop(deck, (deck.size() + (out ? 1 : 0)) / 2);
    return out ? woven(top, deck, sticky) : woven(deck, top, sticky);
}

Pile dealt(Pile deck, std::size_t count, std::size_t cards)
{
    std::vector<Pile> piles(count);
    for (std::size_t card = 0; card < cards; ++card)
        piles[card % count] = takeTop(deck, 1) + piles[card % count];
    for (const Pile& pile : piles)
        deck = pile + deck;
    return deck;
}

Pile everyOther(Pile deck, bool down)
{
    Pile table;
    for (; !deck.empty(); down = !down) {
        const Pile card = takeTop(deck, 1);
        (down ? table : deck) = down ? card + table : deck + card;
    }
    return table;
}

Pile wovenFromPiles(Pile deck, std::size_t count, bool topFirst)
{
    std::deque<Pile> piles;
    for (const std::size_t each = deck.size() / count; !deck.empty();)
        piles.insert(topFirst ? piles.end() : piles.begin(), takeTop(deck, each));
    for (std::size_t turn = 0; !piles[turn % count].empty(); ++turn)
        deck = deck + takeTop(piles[turn % count], 1);
    return deck;
}

Pile countedOut(Pile deck, std::size_t count)
{
    Pile table;
    for (std::size_t counted = 1; !deck.empty(); ++counted) {
        const Pile card = takeTop(deck, 1);
        (counted % count == 0 ? table : deck) = counted % count == 0 ? card + table : deck + card;
    }
    return table;
}

/// Each is given the top K cards, where K is the move's first number, and then the rest.
using Model = Pile (*)(const Pile& top, const Pile& rest, const Numbers& numbers);

const std::map<std::string_view, Model>& models()
{
    static const std::map<std::string_view, Model> all{
        {"out", [](const Pile& top, const Pile& rest,
                   const Numbers&) { return shuffled(top + rest, true); }},
        {"in", [](const Pile& top, const Pile& rest,
                  const Numbers&) { return shuffled(top + rest, false); }},
        {"out piles", [](const Pile& top, const Pile& rest,
                         const Numbers& n) { return wovenFromPiles(top + rest, *n[0], true); }},
        {"in piles", [](const Pile& top, const Pile& rest,
                        const Numbers& n) { return wovenFromPiles(top + rest, *n[0], false); }},
        {"josephus", [](const Pile& top, const Pile& rest,
                        const Numbers& n) { return countedOut(top + rest, *n[0]); }},
        {"stuck-out", [](const Pile& top, const Pile& rest,
                         const Numbers& n) { return shuffled(top + rest, true, *n[0] - 1); }},
        {"stuck-in", [](const Pile& top, const Pile& rest,
                        const Numbers& n) { return shuffled(top + rest, false, *n[0] - 1); }},
        {"horseshoe-out",
         [](const Pile& top, const Pile& rest, const Numbers&) {
             Pile deck = top + rest;
             const Pile half = takeTop(deck, (deck.size() + 1) / 2);
             return woven(half, turned(deck));
         }},
        {"horseshoe-in",
         [](const Pile& top, const Pile& rest, const Numbers&) {
             Pile deck = top + rest;
             const Pile half = takeTop(deck, deck.size() / 2);
             return woven(turned(deck), half);
         }},
        {"cut", [](const Pile& top, const Pile& rest, const Numbers&) { return rest + top; }},
        {"reverse",
         [](const Pile& top, const Pile& rest, const Numbers&) { return turned(top) + rest; }},
        {"run",
         [](const Pile& top, const Pile& rest, const Numbers&) { return rest + turned(top); }},
        {"weave-out",
         [](const Pile& top, const Pile& rest, const Numbers&) { return woven(top, rest); }},
        {"weave-in",
         [](const Pile& top, const Pile& rest, const Numbers&) { return woven(rest, top); }},
        {"weave",
         [](const Pile& top, const Pile& beneath, const Numbers& n) {
             Pile rest = beneath;
             const Pile skipped = takeTop(rest, n[1].value_or(0));
             return skipped + woven(top, rest);
         }},
        {"weave-bottom",
         [](const Pile& top, const Pile& beneath, const Numbers& n) {
             Pile rest = beneath;
             const Pile above = takeTop(rest, rest.size() - n[1].value_or(0));
             return turned(woven(turned(top), turned(above))) + rest;
         }},
        {"move",
         [](const Pile& top, const Pile& beneath, const Numbers& n) {
             Pile rest = beneath;
             const Pile block = Pile{top.back()} + takeTop(rest, n[1].value_or(*n[0]) - *n[0]);
             rest = Pile(top.begin(), top.end() - 1) + rest;
             const Pile above = takeTop(rest, *n[2] - 1);
             return above + block + rest;
         }},
        {"swap",
         [](const Pile& top, const Pile& beneath, const Numbers& n) {
             Pile rest = beneath;
             rest = top + rest;
             std::swap(rest[*n[0] - 1], rest[*n[1] - 1]);
             return rest;
         }},
        {"deal",
         [](const Pile& top, const Pile& rest, const Numbers& n) {
             return dealt(top + rest, *n[0], n[1] ? *n[0] * *n[1] : top.size() + rest.size());
         }},
        {"down-under", [](const Pile& top, const Pile& rest,
                          const Numbers&) { return everyOther(top + rest, true); }},
        {"under-down", [](const Pile& top, const Pile& rest,
                          const Numbers&) { return everyOther(top + rest, false); }},
        {"monge",
         [](const Pile& top, const Pile& beneath, const Numbers&) {
             Pile rest = beneath;
             for (const Card card : top)
                 rest = card % 2 == 1 ? Pile{card} + rest : rest + Pile{card};
             return rest;
         }},
        {"milk", [](const Pile& top, const Pile& /*rest*/, const Numbers&) {
             Pile ends = woven(turned(top), top);
             return turned(takeTop(ends, top.size()));
         }}};
    return all;
}

} // namespace

class TestMoves : public Test {
    Q_OBJECT

private Q_SLOTS:
    void eachMoveMatchesAPlainModel()
    {
        QVERIFY(rc::check([] {
            const auto size = anyFrom<Position>(2, 25);
            for (int tries = 0; tries < 20; ++tries) {
                const Move move = anyFixedMove(size);
                Numbers numbers;
                std::ranges::transform(move.numbers(), numbers.begin(), [size](auto number) {
                    return number ? std::optional(static_cast<std::size_t>(
                                        *number + (*number < 0 ? size : 0)))
                                  : std::nullopt;
                });
                const Permutation start = Permutation::identity(size);
                Pile rest(start.sources().begin(), start.sources().end());
                const Pile top = takeTop(rest, numbers[0].value_or(size));
                const bool undoes = move.name().starts_with("anti-");
                const Pile end =
                    models().at(move.name().substr(undoes ? 5 : 0))(top, rest, numbers);
                const Permutation expected({end.begin(), end.end()});
                RC_ASSERT(move.permutation(size) == (undoes ? expected.inverse() : expected));
            }
        }));
    }

    void aStepAndItsInverseCancel()
    {
        QVERIFY(rc::check([] {
            const auto size = anyFrom<Position>(2, 40);
            const std::string group = '(' + anyFixedRoutine(size).text() + ')';
            RC_ASSERT(parseRoutine(group + " inverse " + group).permutation(size)
                      == Permutation::identity(size));
            RC_ASSERT(parseRoutine("top " + std::to_string(size) + group + " inverse top "
                                   + std::to_string(size) + group)
                          .permutation(size + 3)
                      == Permutation::identity(size + 3));
        }));
    }

    void permuteTakesAList()
    {
        const Routine routine = parseRoutine("permute 3 1 2, out");
        QCOMPARE(toString(routine), "permute 3 1 2, out");
        QCOMPARE(fromOne(routine.moves().front().permutation(3).sources()), "3 1 2");
        QCOMPARE(fromOne(routine.moves().front().permutation(5).sources()), "3 1 2 4 5");
        QCOMPARE(fromOne(parseRoutine("inverse permute 3 1 2").permutation(3).sources()), "2 3 1");
        VERIFY_CONTAINS(refusalOf([&] { routine.check(2); }), "names position 3");
        for (const char* text : {"permute", "permute 1 1", "permute 0 1", "permute 1 3"})
            QVERIFY2(refusalOf([&] { parseRoutine(text); }) != "(accepted)", text);
    }

    void permuteTakesCycles()
    {
        const auto made = [](const char* text) {
            return fromOne(parseRoutineFor(7, text).permutation(7).sources());
        };
        QCOMPARE(made("permute (1 4 3 5)(6 7)"), "5 2 4 1 3 7 6");
        QCOMPARE(made("permute (1,4,3,5)\n(2)\n(6, 7)\n(7 cut 1)"), "5 2 4 1 3 7 6");
        QCOMPARE(made("permute 5 2 4 1 3"), "5 2 4 1 3 6 7");
        QCOMPARE(made("permute [5, 2, 4, 1, 3]"), "5 2 4 1 3 6 7");
        QCOMPARE(made("permute 5,2,4,1,3, 7 cut 1"), "5 2 4 1 3 6 7");
        QCOMPARE(toString(parseRoutine("permute (1 1000000)*10000")), "permute (1 1000000)*10000");
    }

    void cyclesNeedNoPermute()
    {
        QVERIFY(parseRoutine("(1 2 3)(4 5)") == parseRoutine("permute 3 1 2 5 4"));
        QVERIFY(parseRoutine("out (1 12)*2, inverse (1)(2 3) (2 out)")
                == parseRoutine("out, permute (1 12)*2, inverse permute 1 3 2, out*2"));
        QCOMPARE(withoutStep(parseRoutine("(1 2) out (2 3)"), 1).text(), "(1 2), (2 3)");
    }

    void theHorseshoeHasItsPublishedOrderAndCounts()
    {
        QCOMPARE(fromOne(Move("horseshoe-out").permutation(10).sources()), "1 10 2 9 3 8 4 7 5 6");
        QStringList counts;
        for (const char* name : {"horseshoe-out", "horseshoe-in"}) {
            for (const DeckSize size : {8U, 10U, 16U, 52U})
                counts << text(cycleCount(size, parseRoutine(name)));
        }
        QCOMPARE(counts.join(' '), "4 9 5 51 4 6 5 12");
    }

    void aPermutationReadsBackFromItsCyclesAndItsText()
    {
        QVERIFY(rc::check([] {
            const auto size = anyFrom<Position>(2, 30);
            const Permutation wanted = anyFixedRoutine(size).permutation(size);
            const Cycles cycles(wanted);
            std::string text = "permute ";
            for (std::size_t cycle = 0; cycle < cycles.size(); ++cycle)
                text += '(' + fromOne(cycles[cycle]).toStdString() + ")\n";
            const Routine routine = parseRoutineFor(size, text);
            RC_ASSERT(routine.permutation(size) == wanted);
            RC_ASSERT(parseRoutine(toString(routine)) == routine);
            RC_ASSERT(routine.moves()[0].inverse().permutation(size) == wanted.inverse());
        }));
    }

    void josephusSurvives()
    {
        QCOMPARE(fromOne(Move("josephus", 3).permutation(7).sources()), "4 1 5 7 2 6 3");
        QCOMPARE(Move("josephus", 3).permutation(41)[0] + 1, 31U);
        QVERIFY(Move("josephus", 2).permutation(1000) == Move("under-down").permutation(1000));
        // The count may go round the deck several times.
        const Pile counted = countedOut({0, 1, 2, 3, 4}, 17);
        QVERIFY(Move("josephus", 17).permutation(5)
                == Permutation({counted.begin(), counted.end()}));
    }

    void pilesAreCountedAndFollowedByArithmetic()
    {
        for (Position size = 2; size <= 60; ++size) {
            for (Position piles = 2; piles <= size; ++piles) {
                if (size % piles != 0)
                    continue;
                for (const Move& move : {Move("out piles", piles), Move("in piles", piles),
                                         Move("in piles", piles).inverse()}) {
                    const Routine routine({move});
                    QCOMPARE(toWord(cycleCount(size, routine)),
                             cycleCountByShuffling(size, routine));
                    const Permutation once = move.permutation(size);
                    const Permutation twice = once.then(once);
                    const Timeline timeline = Timeline::withoutCycles(size, routine);
                    const Snapshot order = timeline.snapshotAt(2);
                    const Transition made = timeline.transitionAfter(0);
                    DeckSize home = 0;
                    for (Position place = 0; place < size; ++place) {
                        QVERIFY(order.cardAt(place) == twice[place]
                                && order.positionOf(twice[place]) == place);
                        QVERIFY(made.source(place) == once[place]
                                && made.destination(once[place]) == place);
                        home += twice[place] == place ? 1U : 0U;
                    }
                    QCOMPARE(order.cardsHome(), home);
                }
            }
        }
    }

    /// The large values are those of PARI's znorder.
    void countsInPiles_data()
    {
        QTest::addColumn<QString>("count");
        QTest::newRow("27: out piles 3") << "3";
        QTest::newRow("51: out piles 3") << "20";
        QTest::newRow("52: out piles 13") << "4";
        QTest::newRow("6: in piles 3") << "6";
        QTest::newRow("2024084072019: out piles 3")
            << "1006002"; // 1006003² is to 3 as 1093² is to 2.
        QTest::newRow("9223372036854775809: out piles 3") << "2305843009213693952";
        QTest::newRow("9223372116311670949: out piles 2147483659") << "1608483239352";
        QTest::newRow("18446744073709551612: out piles 3") << "137379448090450820";
        QTest::newRow("18446744073709551612: in piles 3") << "25654937846049";
        QTest::newRow("18446744073709551614: out piles 7") << "4925748066441408";
        QTest::newRow("18446744073709551614: in piles 7") << "17153064960";
    }

    void countsInPiles()
    {
        const QStringList parts = QString(QTest::currentDataTag()).split(':');
        const DeckSize size = parts[0].toULongLong();
        const Routine routine = parseRoutine(parts[1].toStdString());
        QTEST(text(cycleCount(size, routine)), "count");
        const Timeline timeline = Timeline::withoutCycles(size, routine);
        const Index card = timeline.snapshotAt(timeline.lastStep() - 1).cardAt(size - 2);
        QCOMPARE(timeline.transitionAfter(0).destination(size - 2), card);
    }

    void anyDeckGetsPilesThatDivideIt()
    {
        for (const auto& [size, piles] : {std::pair(9U, 3), std::pair(52U, 4), std::pair(10U, 5),
                                          std::pair(7U, 7), std::pair(2U, 2)})
            QCOMPARE(Move("out piles", 3).adaptedTo(size).number(), piles);
    }

    void anInterviewPuzzle()
    {
        QCOMPARE(text(cycleCount(1002, parseRoutine("weave-bottom 101"))), "5812104600");
        QCOMPARE(text(cycleCount(802, parseRoutine("weave-bottom 101"))), "37758");
    }

    void asPeopleSayIt_data()
    {
        QTest::addColumn<QString>("meaning");
        QTest::newRow("Out-shuffle, in faro, faro out, OutFaro") << "out, in, out*2";
        QTest::newRow("weave out 18 milk shuffle Fisher–Yates")
            << "weave-out 18, milk, fisher-yates";
        QTest::newRow("4 out-faros, 7 riffles\n2 (in cut 3)")
            << "out*4, riffle*7, in, cut 3, in, cut 3";
        QTest::newRow("3-way out x2, 4 way in-faro, 2 3-way outs, Riffle at 5 cut anywhere")
            << "out piles 3*2, in piles 4, out piles 3*2, riffle at 5, cut anywhere";
        QTest::newRow("klondike mongean australian deal") << "milk, monge, down-under";
        QTest::newRow("australian deal 3 reverse, out") << "down-under, deal 3, reverse, out";
        QTest::newRow("in faros x2; cut-3; antiout") << "in*2, cut -3, anti-out";
        QTest::newRow("inverse (out cut 2)") << "inverse cut 2, inverse out";
        QTest::newRow("top 20 (out inverse top 6 in)*2")
            << "top 20 out, top 6 inverse in, top 20 out, top 6 inverse in";
    }

    void asPeopleSayIt()
    {
        QTEST(QString::fromStdString(toString(parseRoutine(QTest::currentDataTag()))), "meaning");
    }

    void noTwoMovesShareAKind()
    {
        std::vector<Move> moves = Move::catalogue();
        moves.push_back(Move::withList("permute", {2, 1}));
        for (const Move& move : moves)
            QCOMPARE(std::string(nameOf(kindOf(move))), std::string(move.name()));
    }

    void everyNameThatIsShownCanBeTyped()
    {
        for (const Move& move : Move::catalogue()) {
            const std::string numbers = toString(move).substr(move.name().size());
            QVERIFY(parseRoutine(move.title().text() + numbers).moves()[0] == move);
            QVERIFY(parseRoutine(move.title().text() + ": " + move.summary().text() + numbers)
                        .moves()[0]
                    == move);
        }
    }

    void refusals_data()
    {
        QTest::addColumn<QString>("reason");
        QTest::newRow("antifaro") << "“anti-out” or “anti-in”";
        QTest::newRow("reverse faro") << "“anti-out” or “anti-in”";
        QTest::newRow("straddle") << "reads two ways";
        QTest::newRow("in 3") << "“in*3” to repeat it, or “in piles 3”";
        QTest::newRow("riffle 20") << "“riffle*20” to repeat it, or “riffle at 20”";
        QTest::newRow("out piles 3") << "3 piles do not divide the deck’s 8 cards";
        QTest::newRow("top 6 in piles 4") << "4 piles do not divide the deck’s 6 cards";
        QTest::newRow("out piles 1") << "at least 2 piles";
        QTest::newRow("2-way cut") << "needs “out” or “in”";
        QTest::newRow("permute (1 2)(2 3)") << "“permute (1 2), permute (2 3)” to go from the "
                                               "left, or “permute (2 3), permute (1 2)”";
        QTest::newRow("permute (1 2 1)") << "position 1 twice";
        QTest::newRow("permute (12)(34)") << "“(12)(34)” reads two ways";
        QTest::newRow("(1)(23)") << "reads two ways";
        QTest::newRow("(123)") << "reads two ways";
        QTest::newRow("out (4)") << "belongs to no move";
        QTest::newRow("permute 2 2 1") << "position 2 twice";
        QTest::newRow("permute 1 3") << "leaves out position 2";
        QTest::newRow("permute (0 1)") << "no position 0";
        QTest::newRow("permute (1 9)") << "position 9, and the deck has 8";
        QTest::newRow("permute (1 99999999999)") << "past the limit";
        QTest::newRow("josephus 5000000000") << "at most";
        QTest::newRow("flip") << "no face-up cards";
        QTest::newRow("horseshoe shuffle") << "“horseshoe-out” to keep";
        QTest::newRow("x") << "“x” is not a move";
        QTest::newRow("put") << "The moves are";
        QTest::newRow("fun") << "The moves are";
        QTest::newRow("cull") << "The moves are";
        QTest::newRow("out-jog") << "“out-jog” is not a move. The moves are";
        QTest::newRow("revrse") << "Did you mean “reverse”?";
        QTest::newRow("move 3") << "Write “move A[..B] to C”";
        QTest::newRow("move 3..6 to 6") << "“move 3..6 to 6” cannot be made";
        QTest::newRow("weave 3 skip 6") << "only the remaining 5 cards";
        QTest::newRow("deal 3 each 3") << "more cards than the deck’s 8";
        QTest::newRow("stuck-out 4") << "4 and 5 are not in one half";
        QTest::newRow("top 9 out") << "“top 9 out” needs more cards";
        QTest::newRow("top 4 cut 5") << "more cards than the deck’s 4";
        QTest::newRow("inverse riffle") << "is random";
        QTest::newRow("inverse") << "needs a step";
    }

    void refusals()
    {
        QFETCH(QString, reason);
        VERIFY_CONTAINS(refusalOf([] { parseRoutineFor(8, QTest::currentDataTag()); }), reason);
    }

    void reverseBeforeAFaroIsRefusedInEverySpelling()
    {
        for (const char* text :
             {"reverse out", "Reverse Out-Faro", "reverse  in shuffle*2", "cut 1 reverse\tin",
              "(reverse O)", "top 4 reverse out", "2 reverse outs"})
            VERIFY_CONTAINS(refusalOf([text] { parseRoutine(text); }),
                            "reads two ways. Write “anti-");
        for (const char* text : {"reverse, out", "reverse\nin", "reverse 3 out", "reverse*1 in",
                                 "reverse inverse out"})
            QCOMPARE(parseRoutine(text).length(), 2U);
        QCOMPARE(withReversesSeparated("reverse out-faro (reverse in) # reverse out"),
                 "reverse, out-faro (reverse, in) # reverse out");
        QCOMPARE(withoutStep(parseRoutine("reverse cut 1 out"), 1).text(), "reverse, out");
    }

    void aCommentInsideBracketsIsHeldOnce()
    {
        const std::string comment(1000, 'x');
        const Routine routine = parseRoutine("(((out # " + comment + "\n)))");
        QVERIFY(routine.text().find(comment) != std::string::npos);
        const std::span<const Step> steps = routine.steps();
        for (const Step* step = &steps.front().group.front(); !step->move;
             step = &step->group.front())
            QCOMPARE(step->text(), "");
    }

    void stacksAreNamedByTitleAndNearMissesToo()
    {
        const Deck& mnemonica = stackNamed("Tamariz").deck;
        QCOMPARE(stackNamed("New deck (US)").name, "new-deck-us");
        const Deck swapped = after(mnemonica, parseRoutine("swap 3 4"));
        QCOMPARE(recognize(swapped)->numbers.title.text(), "Mnemonica");
        QCOMPARE(formatList(swapped, recognize(swapped)->misplaced), "3C 7D");
        QCOMPARE(recognize(after(mnemonica, parseRoutine("move 1 to 40")))->misplaced,
                 std::vector<Card>{39});
        QVERIFY(!recognize(after(mnemonica, parseRoutine("out"))));
        const std::vector<NamedDeck> own{{"Mine", after(mnemonica, parseRoutine("out"))}};
        const auto mine = recognize(after(mnemonica, parseRoutine("out, cut 5")), own);
        QCOMPARE(mine->numbers.title.text(), "Mine");
        QCOMPARE(mine->cut, 5U);
    }

    void aUsDeckBecomesMnemonica()
    {
        QVERIFY(
            after(stackNamed("new-deck-us").deck,
                  parseRoutine(
                      "cut -13, reverse 13, cut 26, reverse 26, reverse 13, cut 26, out*4, reverse "
                      "26, weave-out 18, cut 9"))
            == stackNamed("mnemonica").deck);
    }

    void cardsAreFoundByKind()
    {
        const Deck& deck = stackNamed("new-deck-us").deck;
        QCOMPARE(formatList(deck, ui::findCards(deck, u"aces")), "AH AC AD AS");
        QCOMPARE(formatList(deck, ui::findCards(deck, u"7s KH, queen of clubs")), "KH QC 7S");
        QCOMPARE(ui::findCards(deck, u"hearts sixes").size(), 16U);
        VERIFY_CONTAINS(refusalOf([&] { ui::findCards(deck, u"AS ZZ"); }), "no card “ZZ”");
    }

    void aListIsCutShortOrGivenJokers()
    {
        const Deck& deck = stackNamed("mnemonica").deck;
        QCOMPARE(formatList(*resizedList(deck, 3)), "4C 2H 7D");
        QVERIFY(formatList(*resizedList(deck, 54)).ends_with("9D JOKER JOKER"));
        QVERIFY(!resizedList(deck, 100));
        QCOMPARE(ui::readList({QString::fromStdString(formatList(*resizedList(deck, 51)))})
                     .notes.at(0)
                     .text(),
                 "Warning: missing: 9D.");
    }
};

FARO_TEST(TestMoves)
#include "test_moves.moc"
