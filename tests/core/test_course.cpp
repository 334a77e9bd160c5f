#include "support.h"

#include <faro/cancel.h>
#include <faro/course.h>

using namespace faro;
using namespace faro::test;

class TestCourse : public Test {
    Q_OBJECT

private Q_SLOTS:
    void arithmeticAgreesWithRealShuffling()
    {
        for (const char* name : {"out", "in", "anti-out", "anti-in"}) {
            for (Position size = 2; size < 60; ++size) {
                const Course course(Deck(size), parseRoutine(name));
                Permutation order = Permutation::identity(size);
                for (int step = 0; step < 12; ++step) {
                    const Snapshot snapshot = course.snapshotAt(step);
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

    void aTransitionAgreesWithThePassage()
    {
        for (const char* name : {"out", "in", "anti-out", "anti-in"}) {
            for (Position size = 2; size < 20; ++size) {
                const Transition move = Course(Deck(size), parseRoutine(name)).transitionAfter(0);
                const Passage passage(Move(name), size);
                QCOMPARE(move.cut(), passage.cut());
                for (Position position = 0; position < size; ++position) {
                    QCOMPARE(move.source(position), passage.source(position));
                    QCOMPARE(move.destination(position), passage.destination(position));
                    QCOMPARE(move.inTopPacket(position), passage.inTopPacket(position));
                    QCOMPARE(move.turnOf(position), passage.turnOf(position));
                }
            }
        }
    }

    // After k shuffles the card at index i is i × (N/2)^k modulo N − 1.
    void theLargestDecksPlay()
    {
        const Course course(Deck(1'000'000'000'000'000'000), {});
        QCOMPARE(text(course.lastStep()), "9746383860");
        QCOMPARE(course.snapshotAt(3).cardAt(1), 125'000'000'000'000'000U);
        QCOMPARE(course.snapshotAt(3).cardAt(2), 250'000'000'000'000'000U);
        QCOMPARE(course.snapshotAt(course.lastStep()).cardsHome(), course.size());
        const Course largest(Deck(limits::countedDeck), parseRoutine("in"));
        QCOMPARE(largest.snapshotAt(1).cardAt(0), limits::countedDeck / 2);
        QCOMPARE(largest.snapshotAt(-1).positionOf(1), 0U);
    }

    void aReplayCanBeCancelled()
    {
        const Course course(Deck(52), parseRoutine("riffle"));
        std::stop_source stop;
        stop.request_stop();
        QVERIFY_THROWS_EXCEPTION(Cancelled, course.snapshotAt(1000, stop.get_token()));
    }
};

QTEST_GUILESS_MAIN(TestCourse)
#include "test_course.moc"
