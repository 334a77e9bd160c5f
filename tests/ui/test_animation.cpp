#include "animated_move.h"
#include "phases.h"
#include "properties.h"
#include "support.h"

#include <set>

using namespace faro;
using namespace faro::test;
using namespace faro::ui;

class TestAnimation : public Test {
    Q_OBJECT

private Q_SLOTS:
    void everyCardHasATurnAndEachTurnACard()
    {
        QVERIFY(rc::check([] {
            const auto size = anyFrom<Position>(2, 20);
            for (const Routine routine = anyFixedRoutine(size);
                 const Move& move : routine.moves()) {
                const AnimatedMove animated(Transition(move, size));
                std::set<Index> turns;
                for (Position source = 0; source < size; ++source)
                    turns.insert(animated.turnOf(source));
                if (animated.style().style == Style::deal)
                    RC_ASSERT(turns.size() == animated.turnCount()
                              && *turns.rbegin() + 1 == turns.size());
            }
        }));
    }

    void phasesCoverEveryMove()
    {
        for (const Move& move : Move::catalogue()) {
            double reached = 0;
            for (const Phase& phase : phasesOf(move, true)) {
                QCOMPARE(phase.begin, reached);
                QVERIFY(phase.end > phase.begin);
                reached = phase.end;
            }
            QCOMPARE(reached, 1.0);
        }
    }
};

FARO_TEST(TestAnimation)
#include "test_animation.moc"
