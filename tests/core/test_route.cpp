#include "properties.h"
#include "read_target.h"
#include "support.h"

#include <faro/message.h>
#include <faro/route.h>
#include <faro/slip.h>
#include <faro/stacks.h>

#include <map>
#include <set>

using namespace faro;
using namespace faro::test;

namespace {

RouteResult routeTo(const Deck& deck, const Target& target, bool anyOrder = false,
                    unsigned steps = 6)
{
    RouteRequest request = requestRoute(deck, target, anyOrder);
    request.steps = steps;
    return findRoute(request);
}

Target parseTarget(const Deck& deck, const std::string& text)
{
    return ui::readTarget(deck, {QString::fromStdString(text)});
}

bool meets(Target order, Target target, bool anyOrder)
{
    Target named;
    for (std::size_t place = 0; place < target.size(); ++place) {
        if (!target[place].empty())
            named.push_back(order[place]);
    }
    std::erase(target, std::string());
    return anyOrder ? std::ranges::is_permutation(named, target) : named == target;
}

/// The fewest of `moves`, by making every sequence of them on the labels themselves.
std::optional<std::size_t> fewestMoves(const Deck& deck, const Target& target, bool anyOrder,
                                       const std::vector<Routine>& moves, std::size_t most)
{
    std::set<Target> orders{targetOf(deck)};
    for (std::size_t made = 0; made <= most; ++made) {
        std::set<Target> next;
        for (const Target& order : orders) {
            if (meets(order, target, anyOrder))
                return made;
            for (const Routine& move : made < most ? moves : std::vector<Routine>())
                next.insert(targetOf(after(Deck(order), move)));
        }
        orders = std::move(next);
    }
    return {};
}

/// The usual steps, written out with no thought for repeats.
std::vector<Routine> plainSteps(Position size)
{
    std::vector<Routine> steps;
    for (std::size_t times = 1; times <= 8; ++times)
        steps.insert(steps.end(), {Routine(std::vector(times, Move("out"))),
                                   Routine(std::vector(times, Move("in")))});
    for (const char* name : {"cut", "reverse", "weave-out", "weave-in"}) {
        for (Position cards = 1; cards <= size; ++cards)
            steps.push_back(Routine({Move(name, cards)}));
    }
    return steps;
}

using Fewest = std::map<std::vector<Card>, std::size_t>;

/// The fewest moves to every order, among the routes of so many steps.
Fewest searchExhaustively(Position size, unsigned steps)
{
    const Permutation start = Permutation::identity(size);
    Fewest within{{{start.sources().begin(), start.sources().end()}, 0}};
    std::vector<std::pair<Permutation, std::size_t>> all;
    for (const Routine& step : plainSteps(size))
        all.emplace_back(step.permutation(size), step.moves().size());
    for (unsigned depth = 1; depth <= steps; ++depth) {
        for (const auto& [order, moves] : Fewest(within)) {
            for (const auto& [step, cost] : all) {
                const Permutation next = Permutation(order).then(step);
                std::size_t& best =
                    within.try_emplace({next.sources().begin(), next.sources().end()}, SIZE_MAX)
                        .first->second;
                best = std::min(best, moves + cost);
            }
        }
    }
    return within;
}

QStringList slipsIn(const Deck& deck, const char* meant, const char* made)
{
    QStringList lines;
    for (const Explanation& explanation :
         diagnose(deck, parseRoutine(meant), targetOf(after(deck, parseRoutine(made))))
             .explanations) {
        std::string line = toString(explanation.routine) + " #";
        for (const Slip& slip : explanation.slips)
            line += ' ' + slip.sentence.text();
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

/// Find a Route, and What Went Wrong.
class TestRoute : public Test {
    Q_OBJECT

private Q_SLOTS:
    void itFindsThePublishedWayToMnemonica()
    {
        const RouteResult result =
            routeTo(stackNamed("new-deck-european").deck, targetOf(stackNamed("mnemonica").deck));
        QCOMPARE(toString(Routine(*result.moves)), "out*4, reverse 26, weave-out 18, cut 9");
        QCOMPARE(result.steps, 4U);
    }

    void fourAcesReachTheDealer()
    {
        const Deck deck = listed("AC AH AS AD 2H..KH 2C..KC KD..2D KS..2S");
        QStringList lengths;
        for (int players = 3; players <= 7; ++players) {
            const std::string others = QString("? ").repeated(players - 1).toStdString();
            std::string text;
            for (const char* ace : {"AS ", "a♥ ", "AD ", "ace of clubs "})
                (text += others) += ace;
            const Routine route(*routeTo(deck, parseTarget(deck, text), true).moves);
            lengths << QString::number(route.moves().size());
            for (int card = 1; card <= 4; ++card)
                QCOMPARE(
                    after(deck, route).playingCard(static_cast<Card>(card * players - 1))->rank, 1);
        }
        QCOMPARE(lengths.join(' '), "3 2 5 4 5");
    }

    void aRouteIsAsShortAsAnExhaustiveSearchs()
    {
        for (const auto& [size, steps] :
             {std::pair(6U, 2U), std::pair(7U, 3U), std::pair(7U, 6U)}) {
            const Fewest fewest = searchExhaustively(size, steps);
            for (Seed seed = 0; seed < 60; ++seed) {
                const Permutation order = Move("fisher-yates").permutation(size, seededPicks(seed));
                const Deck goal = Deck(size).rearranged(order.sources());
                const auto moves = routeTo(Deck(size), targetOf(goal), false, steps).moves;
                const auto best = fewest.find({order.sources().begin(), order.sources().end()});
                QCOMPARE(moves ? moves->size() : SIZE_MAX,
                         best == fewest.end() ? SIZE_MAX : best->second);
                QVERIFY(!moves || moves->empty() || after(Deck(size), Routine(*moves)) == goal);
            }
        }
    }

    void equalLabelsAreAlike()
    {
        const Deck deck = labelled("a b a b");
        QCOMPARE(routeTo(deck, parseTarget(deck, "? ? a")).moves->size(), 0U);
        QCOMPARE(routeTo(deck, parseTarget(deck, "b a b a")).moves->size(), 1U);
        VERIFY_CONTAINS(refusalOf([&] { requestRoute(deck, parseTarget(deck, "a a a")); }),
                        "left for position 3");
    }

    void withRepeatedLabelsARouteIsAsShortAsAnExhaustiveSearchs()
    {
        // Forty cards of two labels can be chosen in too many ways to list, and so test the other
        // search.
        for (Seed seed = 0; seed < 300; ++seed) {
            const Picks picks = seededPicks(seed);
            const Position size = seed % 4 == 0 ? 40 : 5 + picks(8);
            std::vector<std::string> labels(size);
            std::ranges::generate(labels,
                                  [&] { return std::string(1, "abc"[picks(size == 40 ? 2 : 3)]); });
            const Deck deck(labels);
            Target target =
                targetOf(deck.rearranged(Move("fisher-yates").permutation(size, picks).sources()));
            target.resize(size == 40 ? 7 : 1 + picks(size));
            target[picks(static_cast<Position>(target.size()))].clear();
            const bool anyOrder = seed % 3 == 0;

            RouteRequest request = requestRoute(deck, target, anyOrder);
            request.moves = parseMoveNames("out,in,monge");
            const auto found = findRoute(request).moves;
            const auto fewest =
                fewestMoves(deck, target, anyOrder,
                            {parseRoutine("out"), parseRoutine("in"), parseRoutine("monge")}, 6);
            // Past six moves, the search may still find a route, since a run of faros is one step.
            QVERIFY2(fewest ? found && found->size() == *fewest : !found || found->size() > 6,
                     qPrintable(QString::number(seed)));
            QVERIFY(!found
                    || meets(targetOf(found->empty() ? deck : after(deck, Routine(*found))), target,
                             anyOrder));
        }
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
        QCOMPARE(explain("out*8", "out*7", {8, false}), "8 out*7");
        QCOMPARE(explain("out", "monge"), "");
    }

    void aSearchSaysWhyItStopped()
    {
        const Deck deck = stackNamed("aronson").deck;
        RouteRequest request = requestRoute(deck, targetOf(stackNamed("mnemonica").deck));
        request.bytes = 1 << 20;
        const RouteResult result = findRoute(request);
        QVERIFY(!result.moves);
        QCOMPARE(
            result.depth().text(),
            "Faro tried every route of up to 3 steps. A deeper search would need too much memory.");

        std::stop_source stop;
        request.bytes = limits::routeBytes;
        QVERIFY_THROWS_EXCEPTION(
            Cancelled, findRoute(request, stop.get_token(), [&stop](unsigned steps, double part) {
                if (steps == 4 && part > 0.2)
                    stop.request_stop();
            }));
    }

    void slipsAreToldInWords()
    {
        const Deck deck(52);
        QCOMPARE(slipsIn(deck, "out*8", "out*2, weave-out 25, out*5"),
                 QStringList{"out*2, weave-out 25, out*5 # The third faro was cut at 25, not 26."});
        QCOMPARE(slipsIn(deck, "out*8", "out*7"),
                 QStringList{"out*7 # One “out” of its run was left out."});
        QCOMPARE(slipsIn(deck, "in, reverse 26", "in, reverse 24, swap 9 10"),
                 QStringList{"in, reverse 24, swap 9 10 # Move 2 (reverse 26) took 24 cards, not "
                             "26. The cards at 9 and 10 changed places at the end."});
        QCOMPARE(slipsIn(deck, "out*3", "out*3"), QStringList{"out*3 #"});

        const Diagnosis unexplained = diagnose(deck, parseRoutine("out*8"),
                                               targetOf(after(deck, parseRoutine("move 5 to 40"))));
        QVERIFY(unexplained.explanations.empty());
        QCOMPARE(fromOne(unexplained.misplaced), "40");
        const Deck miscut = after(deck, parseRoutine("out*2, weave-out 25, out*5"));
        const std::vector<Position> misplaced =
            diagnose(deck, parseRoutine("out*8"), targetOf(miscut)).misplaced;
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

    void theMoveThatMnemonicaLacksIsFound()
    {
        RouteRequest request = requestRoute(stackNamed("new-deck-european").deck,
                                            targetOf(stackNamed("mnemonica").deck));
        request.moves = parseMoveNames("out,cut,weave-out");
        request.steps = 4;
        request.bytes = 16 << 20;
        QVERIFY(!findRoute(request).moves);
        const auto helpful = findHelpfulMove(request);
        QVERIFY(helpful);
        QCOMPARE(toString(Routine(helpful->route)), "out*4, reverse 26, weave-out 18, cut 9");
        request.steps = 1;
        QVERIFY(!findHelpfulMove(request));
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

FARO_TEST(TestRoute)
#include "test_route.moc"
