#include "session.h"
#include "support.h"

#include <faro/cycle_count.h>

#include <QSemaphore>
#include <QSignalSpy>

#include <map>
#include <set>

using namespace faro;
using namespace faro::test;
using namespace faro::ui;

namespace {

struct Rig {
    explicit Rig(DeckSize size, const char* routine = "out")
    {
        playback.show(Run::of({Deck(size), parseRoutine(routine)}), {}, {}, Stop{});
    }

    void setView(const ViewOptions& view) { playback.show(playback.run(), {}, view, {}); }

    void pass(double seconds)
    {
        now += std::chrono::duration<double>(seconds);
        clock.tick();
    }

    double at() const { return distance({}, playback.playhead()); }

    std::chrono::duration<double> now{};
    Clock clock{[this] { return now; }};
    Playback playback{clock};
};

} // namespace

class TestPlayback : public Test {
    Q_OBJECT

private Q_SLOTS:
    void aStepBackTurnsAShuffleRound()
    {
        Rig rig(52);
        rig.playback.next();
        rig.pass(2.1);
        QCOMPARE(rig.at(), 0.75);
        rig.playback.previous();
        rig.pass(0.7);
        QCOMPARE(rig.at(), 0.5);
        rig.pass(1.5);
        QCOMPARE(rig.at(), 0);
        QVERIFY(!rig.playback.isMoving());
    }

    void noClickIsDropped()
    {
        Rig rig(8);
        rig.playback.next();
        rig.playback.next();
        QCOMPARE(text(rig.playback.step()), "2");
        rig.playback.next();
        rig.playback.next();
        QCOMPARE(text(rig.playback.step()), "3");
    }

    void stepsByPhaseAndByCard_data()
    {
        QTest::addColumn<int>("stepBy");
        QTest::addColumn<int>("steps");
        QTest::newRow("phase") << static_cast<int>(StepBy::phase) << 3;
        QTest::newRow("card") << static_cast<int>(StepBy::card) << 2 + 7;
    }

    void stepsByPhaseAndByCard()
    {
        QFETCH(int, stepBy);
        QFETCH(int, steps);
        Rig rig(7);
        rig.setView({.stepBy = static_cast<StepBy>(stepBy)});
        std::vector<double> stops;
        for (int i = 0; i < steps; ++i) {
            stops.push_back(rig.at());
            rig.playback.next();
            rig.pass(5);
        }
        QCOMPARE(rig.playback.playhead(), Playhead{1});
        for (; !stops.empty(); stops.pop_back()) {
            rig.playback.previous();
            rig.pass(5);
            QCOMPARE(rig.at(), stops.back());
        }
    }

    void playEndsWithinThirtySecondsAndDoesNotFlash()
    {
        for (const DeckSize size :
             std::array<DeckSize, 7>{2, 8, 52, 100, 1020, 100'004, 18446744073709551558U}) {
            Rig rig(size);
            rig.playback.togglePlay();
            double lastJump = -1;
            while (rig.playback.isPlaying()) {
                const Playhead before = rig.playback.drawnPlayhead();
                rig.pass(0.016);
                if (rig.playback.isPlaying() && distance(before, rig.playback.drawnPlayhead()) >= 1)
                    QVERIFY(rig.now.count() - std::exchange(lastJump, rig.now.count()) > 1.0 / 3);
                QVERIFY(rig.now.count() < 30);
            }
            QCOMPARE(rig.playback.step(), rig.playback.span().last());
        }
    }

    void theLastThreeShufflesArePlayedInFull()
    {
        for (const DeckSize size :
             std::array<DeckSize, 4>{52, 1020, 10'000, 1'000'000'000'000'000'000}) {
            Rig rig(size);
            const Count count = cycleCount(size);
            std::map<Count, int> frames;
            for (rig.playback.togglePlay(); rig.playback.isPlaying(); rig.pass(0.02))
                frames[count - rig.playback.drawnPlayhead().step] +=
                    rig.playback.drawnPlayhead().fraction > 0 ? 1 : 0;
            for (const Count& left : {Count(1), Count(2), Count(3), count})
                QVERIFY2(std::abs(frames[left] - 140) <= 1,
                         qPrintable(QString::number(frames[left])));
        }
    }

    void theRaceIsShownInStills()
    {
        Rig rig(1020);
        std::set<Count> stills;
        for (rig.playback.togglePlay(); rig.playback.isPlaying(); rig.pass(0.02))
            stills.insert(rig.playback.drawnPlayhead().step);
        QVERIFY2(stills.size() > 20 && stills.size() < 35,
                 qPrintable(QString::number(stills.size())));
    }

    void aChosenSpeedIsKept()
    {
        Rig rig(1020);
        rig.playback.setSpeed(4);
        rig.playback.togglePlay();
        rig.pass(70);
        QCOMPARE(qRound(rig.at()), 100);
    }

    void hidingTheEndKeepsTheSpanToWhatWasSeen()
    {
        Rig rig(52);
        rig.setView({.hideAnswer = true});
        for (int step = 0; step < 3; ++step)
            rig.playback.next();
        rig.playback.first();
        QCOMPARE(rig.playback.span().steps, 3);
        rig.playback.last();
        QCOMPARE(rig.at(), 3);
        rig.playback.goToRound(12);
        QCOMPARE(rig.at(), 3);
    }

    void aHiddenEndIsReportedOnlyOnceTheCardsAreThere()
    {
        for (const bool hurried : {false, true}) {
            Rig rig(8);
            rig.playback.goTo(2);
            rig.setView({.hideAnswer = true});
            const QSignalSpy revealed(&rig.playback, &Playback::revealed);
            rig.playback.next();
            rig.pass(1);
            QCOMPARE(rig.playback.step(), 2);
            QCOMPARE(rig.playback.span().last(), 2);
            QCOMPARE(revealed.count(), 0);
            if (hurried)
                rig.playback.next();
            else
                rig.pass(10);
            QCOMPARE(rig.playback.step(), 3);
            QCOMPARE(revealed.count(), 1);
        }
    }

    void framesComeAtTheScreensRateAndOnlyWhileSomethingMoves()
    {
        for (const int rate : {60, 120, 144}) {
            Rig rig(52);
            rig.clock.setRefreshRate(rate);
            QVERIFY(!rig.clock.isTicking());
            rig.playback.next();
            int frames = 0;
            for (; rig.clock.isTicking(); ++frames)
                rig.pass(Seconds(rig.clock.timeToTick()).count());
            QVERIFY2(std::abs(frames - 2.8 * rate) <= 1.5, qPrintable(QString::number(frames)));
            QCOMPARE(rig.at(), 1);
        }
    }

    void workThatIsAddedDropsNoOther()
    {
        Job job;
        std::vector<int> results;
        for (const int number : {1, 2, 3})
            job.add([number](const Job::Context&) { return number; },
                    [&](int result) { results.push_back(result); },
                    [&](const std::exception_ptr&) { results.push_back(-1); });
        AWAIT(!job.isRunning());
        QCOMPARE(results, (std::vector{1, 2, 3}));
    }

    void onlyTheLatestJobIsDelivered()
    {
        Job job;
        QSemaphore started;
        QSemaphore release;
        std::vector<int> results;
        const auto keep = [&](int result) { results.push_back(result); };
        const auto fail = [&](const std::exception_ptr&) { results.push_back(-1); };
        job.start(
            [&](const Job::Context&) {
                started.release();
                release.acquire();
                return 1;
            },
            keep, fail);
        started.acquire();
        job.start([](const Job::Context&) { return 2; }, keep, fail);
        release.release();
        AWAIT(!job.isRunning());
        QCOMPARE(results, std::vector{2});
    }

    void aFailureOfTheWorkOrOfItsUseIsReported()
    {
        Job job;
        QStringList reasons;
        const auto fail = [&](const std::exception_ptr& error) {
            reasons << refusalOf([&] { std::rethrow_exception(error); });
        };
        job.start([](const Job::Context&) -> int { throw InputError(message("work")); }, [](int) {},
                  fail);
        AWAIT(!job.isRunning());
        job.start([](const Job::Context&) { return 1; },
                  [](int) { throw InputError(message("use")); }, fail);
        AWAIT_EQUAL(reasons, (QStringList{"work", "use"}));
    }
};

FARO_TEST(TestPlayback)
#include "test_playback.moc"
