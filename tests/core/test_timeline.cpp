#include "support.h"

#include <faro/message.h>
#include <faro/timeline.h>

#include <algorithm>
#include <thread>
#include <tuple>

using namespace faro;
using namespace faro::test;

class TestTimeline : public Test {
    Q_OBJECT

private Q_SLOTS:
    void arithmeticAgreesWithRealShuffling()
    {
        for (const char* name : {"out", "in", "anti-out", "anti-in"}) {
            for (Position size = 2; size < 60; ++size) {
                const Timeline timeline(Deck(size), parseRoutine(name));
                Permutation order = Permutation::identity(size);
                for (int step = 0; step < 12; ++step) {
                    const Snapshot snapshot = timeline.snapshotAt(step);
                    QCOMPARE(Permutation(snapshot.cards()), order);
                    DeckSize home = 0;
                    for (Position position = 0; position < size; ++position) {
                        QCOMPARE(snapshot.positionOf(order[position]), position);
                        home += order[position] == position ? 1U : 0U;
                    }
                    QCOMPARE(snapshot.cardsHome(), home);
                    order = order.then(Move(name).permutation(size));
                }
            }
        }
    }

    void cyclesByArithmeticAreThoseOfRealShuffling()
    {
        for (const auto& [name, smallest, stride] : {std::tuple("out", 2U, 1U),
                                                     {"in", 2U, 1U},
                                                     {"anti-out", 2U, 1U},
                                                     {"anti-in", 2U, 1U},
                                                     {"out piles 3", 3U, 3U},
                                                     {"in piles 4", 4U, 4U}}) {
            const Routine routine = parseRoutine(name);
            QVERIFY(routine.isOnePerfectShuffle());
            for (Position size = smallest; size < 60; size += stride) {
                const Timeline timeline(Deck(size), routine);
                const Cycles real(routine.permutation(size));
                QCOMPARE(timeline.cycles()->size(), real.size());
                for (std::size_t cycle = 0; cycle < real.size(); ++cycle)
                    QVERIFY(std::ranges::equal((*timeline.cycles())[cycle], real[cycle]));
            }
        }
    }

    void aTransitionAgreesWithThePermutation()
    {
        for (const char* name : {"out", "in", "anti-out", "anti-in"}) {
            for (Position size = 2; size < 20; ++size) {
                const Transition move = Timeline(Deck(size), parseRoutine(name)).transitionAfter(0);
                const Permutation real = Move(name).permutation(size);
                for (Position position = 0; position < size; ++position) {
                    QCOMPARE(move.source(position), real[position]);
                    QCOMPARE(move.destination(real[position]), position);
                }
            }
        }
    }

    // After k shuffles the card at index i is i × (N/2)^k modulo N − 1.
    void theLargestDecksPlay()
    {
        const Timeline timeline(Deck(1'000'000'000'000'000'000), {});
        QCOMPARE(text(timeline.lastStep()), "9746383860");
        QCOMPARE(timeline.snapshotAt(3).cardAt(1), 125'000'000'000'000'000U);
        QCOMPARE(timeline.snapshotAt(3).cardAt(2), 250'000'000'000'000'000U);
        QCOMPARE(timeline.snapshotAt(timeline.lastStep()).cardsHome(), timeline.size());
        const Timeline largest(Deck(limits::countedDeck), parseRoutine("in"));
        QCOMPARE(largest.snapshotAt(1).cardAt(0), limits::countedDeck / 2);
        QCOMPARE(largest.snapshotAt(-1).positionOf(1), 0U);
    }

    // PRESET=threads runs this under ThreadSanitizer.
    void threadsCanShareATimeline()
    {
        for (const char* text : {"riffle, cut 3", "out, cut 3"}) {
            const Routine routine = parseRoutine(text);
            const auto walk = [](const Timeline& timeline, std::vector<Index>& seen) {
                for (int visit = 0; visit < 300; ++visit) {
                    const int step = visit * 37 % 101;
                    seen.push_back(
                        timeline.snapshotAt(step).cardAt(timeline.transitionAfter(step).source(1)));
                }
            };
            std::vector<Index> alone;
            walk(Timeline(Deck(500), routine), alone);
            const Timeline shared(Deck(500), routine);
            std::array<std::vector<Index>, 4> together;
            {
                std::vector<std::jthread> threads;
                threads.reserve(together.size());
                for (std::vector<Index>& seen : together)
                    threads.emplace_back(walk, std::cref(shared), std::ref(seen));
            }
            QCOMPARE(std::ranges::count(together, alone), 4);
        }
    }

    void aReplayCanBeCancelled()
    {
        const Timeline timeline(Deck(52), parseRoutine("riffle"));
        std::stop_source stop;
        stop.request_stop();
        QVERIFY_THROWS_EXCEPTION(Cancelled, timeline.snapshotAt(1000, stop.get_token()));
    }
};

FARO_TEST(TestTimeline)
#include "test_timeline.moc"
