#include "read_target.h"
#include "support.h"

#include <faro/message.h>
#include <faro/route.h>
#include <faro/stacks.h>
#include <faro/workbench.h>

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

    void fourAcesMayLieAnywhereInTheDealersHand()
    {
        const Deck deck = listed("AC AH AS AD 2H..KH 2C..KC KD..2D KS..2S");
        const std::vector<Position> hand = dealHands(52, 5, 5).back();
        const RouteRequest request = requestHand(deck, Target{"AC", "AH", "AS", "AD"}, hand, true);
        QCOMPARE(request.otherEnds.size() + 1, 5U);
        const Routine route(*findRoute(request).moves);
        QCOMPARE(route.length(), 4U); // The hand's first four cards take five moves.
        const Deck end = after(deck, route);
        QCOMPARE(
            std::ranges::count(hand, 1, [&](Card card) { return end.playingCard(card)->rank; }), 4);
        VERIFY_CONTAINS(refusalOf([&] { requestHand(deck, Target(6, "AC"), hand, true); }),
                        "A hand of 5 cannot hold 6");
    }

    void aRouteToAHandIsTheShortestOfThoseToItsPlaces()
    {
        const Deck deck(12);
        const std::vector<Position> hand = dealHands(12, 3, 4).back();
        for (Seed seed = 0; seed < 40; ++seed) {
            Target cards = targetOf(
                deck.rearranged(Move("fisher-yates").permutation(12, seededPicks(seed)).sources()));
            cards.resize(3);
            const bool anyOrder = seed % 2 == 0;
            std::size_t fewest = SIZE_MAX;
            for (const Position spare : hand) {
                Target target(12);
                for (auto card = cards.begin(); const Position place : hand)
                    target[place] = place == spare ? "" : *card++;
                fewest = std::min(fewest, routeTo(deck, target, anyOrder).moves->size());
            }
            QCOMPARE(findRoute(requestHand(deck, cards, hand, anyOrder)).moves->size(), fewest);
        }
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
};

} // namespace

FARO_TEST(TestRoute)
#include "test_route.moc"
