#include "bingo/bingo_window.h"
#include "bingo_caller.h"
#include "stage/stage_captions.h"
#include "views/figure_view.h"
#include "window_driver.h"

#include <QLabel>

using namespace faro;
using namespace faro::test;

namespace {

QString gameText()
{
    return find<QLabel>("Game").text();
}

ui::BingoWindow& openBingo(Driver& faro)
{
    faro.choose("Bingo Caller");
    auto& window = *faro.window.findChild<ui::BingoWindow*>();
    if (!QTest::qWaitForWindowActive(&window))
        qFatal("The bingo window did not open.");
    return window;
}

} // namespace

/// Random routines in the window, and the bingo caller.
class TestChance : public WindowTest {
    Q_OBJECT

private Q_SLOTS:
    void cleanup() { clearStoredState(); }

    void steppingBackReplaysAndANewSeedDoesNot()
    {
        Driver faro;
        enter("Deck size", "52");
        pick("Moves", "Riffle");
        VERIFY_CONTAINS(Driver::count(), "random");
        VERIFY_CONTAINS(find<QLabel>("Note").text(), "Seed 1");
        click("Next");
        const QString first = Driver::order();
        click("Shuffle");
        faro.settle();
        click("Shuffle");
        faro.settle();
        QCOMPARE(faro.session.playback().span().steps, 2);
        click("Previous");
        QCOMPARE(Driver::order(), first);
        click("New Seed");
        click("Next");
        QVERIFY(Driver::order() != first);
    }

    void theStageTellsOfPicksAndWaste()
    {
        Driver faro;
        pick("Step by", "Card");
        for (const auto& [routine, words] :
             {std::pair("thinaso", "empty, so search right, then left. Take"),
              std::pair("redraw", "Wasted picks: ")}) {
            enter("Routine", routine);
            QString captions;
            for (int step = 0; step < 9; ++step) {
                click("Next");
                faro.settle();
                const ui::Frame& frame = faro.window.stage().picture().frame;
                captions += ui::stageCaption(frame, ui::beatOf(frame));
            }
            VERIFY_CONTAINS(captions, words);
            QCOMPARE(captions.count("Take "), 8);
        }
    }

    void fairnessFollowsTheRoutine()
    {
        Driver faro;
        faro.choose("Fairness Tab");
        const auto says = [](const char* words) {
            return find("Fairness").accessibleDescription().contains(words);
        };
        QTRY_VERIFY(says("Pick a random one"));
        enter("Deck size", "3");
        enter("Routine", "thinaso");
        QTRY_VERIFY(
            says("Exact, from every possible sequence of picks. Distance from fair: 0.167."));
        enter("Deck size", "75");
        QTRY_VERIFY_WITH_TIMEOUT(says("Ball 1 comes last in 14."), 30'000);
        enter("Routine", "riffle*7");
        enter("Deck size", "52");
        QTRY_VERIFY_WITH_TIMEOUT(says("Distance from fair: 0.334."), 30'000);
    }

    void bingoIsCalledByKeyClickAndTimer()
    {
        Driver faro;
        ui::BingoWindow& window = openBingo(faro);
        auto& caller = *window.findChild<ui::BingoCaller*>();
        QCOMPARE(gameText(), "Drawn fairly. 0 of 75 called.");
        QTest::keyClick(window.windowHandle(), Qt::Key_Space);
        click("Call a Ball");
        click("Start Timer");
        for (const double seconds : {9, 2, 9}) {
            faro.pass(seconds, seconds);
            caller.tick();
        }
        VERIFY_CONTAINS(gameText(), "3 of 75");

        click("New Game");
        QVERIFY(!caller.isTimed());
        click("Cancel");
        VERIFY_CONTAINS(gameText(), "3 of 75");
        click("New Game");
        pick("Balls", "90");
        pick("Draw", "Thinaso");
        click("Start New Game");
        for (int call = 0; call < 91; ++call)
            click("Call a Ball");
        QCOMPARE(
            gameText(),
            "Drawn by Thinaso, which is biased. The game is over: all 90 balls have been called.");
        click("Full Screen");
        QVERIFY(window.isFullScreen());
    }

    void aStoredGameResumesPausedAndChecksClaims()
    {
        const QString stored =
            scratchFile("stored/data/faro/bingo.json", contentsOf(samplePath("bingo-1.json")));
        QString calls;
        {
            Driver faro;
            openBingo(faro);
            QCOMPARE(find<QLabel>("Calls").text(), "In order: 8, 28, 50, 2");
            fill("Claim", "8 90");
            QCOMPARE(find<QLabel>("Verdict").text(), "Not yet called: 90");
            fill("Claim", "8, 28, 50, 2");
            VERIFY_CONTAINS(find<QLabel>("Verdict").text(), "All 4 have been called");
            click("Start Timer");
            click("Call a Ball");
            calls = find<QLabel>("Calls").text();
            QCOMPARE(ui::decodeBingo(contentsOf(stored).toStdString()).game.calls().size(), 5U);
        }
        Driver faro;
        openBingo(faro);
        QCOMPARE(find<QLabel>("Calls").text(), calls);
        QVERIFY(find("Start Timer").isEnabled());
    }
};

QTEST_MAIN(TestChance)
#include "test_chance.moc"
