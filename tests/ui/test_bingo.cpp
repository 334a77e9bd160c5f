#include "bingo_board.h"
#include "bingo_caller.h"
#include "bingo_window.h"
#include "full_disk.h"
#include "window_driver.h"

#include <QApplication>
#include <QLabel>
#include <QLineEdit>
#include <QPrintPreviewDialog>
#include <QPrintPreviewWidget>
#include <QPrinter>
#include <QWindow>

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

void pressInBingo(QWidget& window, Qt::Key key, Qt::KeyboardModifiers modifiers = {})
{
    window.activateWindow();
    AWAIT_EQUAL(QApplication::activeWindow(), &window);
    QTest::keyClick(window.windowHandle(), key, modifiers);
}

class TestBingo : public WindowTest {
    Q_OBJECT

private Q_SLOTS:
    void cleanup() { clearStoredState(); }

    void theCallerFitsASmallScreen()
    {
        Driver faro;
        QVERIFY(openBingo(faro).minimumSizeHint().width() <= 792);
    }

    void printOffersTheCards()
    {
        Driver faro;
        faro.choose("Print");
        pick("What", "Bingo cards");
        VERIFY_CONTAINS(visibleText(), "Numbered cards for the players");
        click("Preview");
        AWAIT(visibleText().contains("Cards 1 to 6 of set"));
    }

    void bingoIsCalledByKeyClickAndTimer()
    {
        Driver faro;
        ui::BingoWindow& window = openBingo(faro);
        const auto& caller = *faro.bingo.caller();
        QCOMPARE(gameText(), "The balls are drawn fairly. 0 of 75 called.");
        QTest::keyClick(window.windowHandle(), Qt::Key_Space);
        faro.pass(1);
        click("Call a Ball");
        click("Start Timer");
        for (const double seconds : {9, 2, 9}) {
            QVERIFY(faro.session.clock().isTicking());
            faro.pass(seconds, seconds);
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
        for (int call = 0; call < 91; ++call) {
            faro.pass(1, 1);
            click("Call a Ball");
        }
        QCOMPARE(gameText(), "Thinaso draws the balls, and is biased. The game is over: all 90 "
                             "balls have been called.");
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
            VERIFY_CONTAINS(find<QLabel>("Verdict").text(), "For a line, type at least 5 numbers.");
            click("Start Timer");
            click("Call a Ball");
            calls = find<QLabel>("Calls").text();
            QCOMPARE(ui::decodeBingo(contentsOf(stored).toStdString()).game.calls().size(), 5U);
        }
        Driver faro;
        VERIFY_CONTAINS(find<QLabel>("Note").text(), "A game of bingo is waiting, with 5 of 90");
        openBingo(faro);
        QCOMPARE(find<QLabel>("Calls").text(), calls);
        fill("Claim", calls.section(':', 1));
        VERIFY_CONTAINS(find<QLabel>("Verdict").text(), "All 5 have been called, completed by");
        QVERIFY(find("Start Timer").isEnabled());
    }

    void aClickerCallsABallEvenInATimedGame()
    {
        Driver faro;
        ui::BingoWindow& window = openBingo(faro);
        click("Start Timer");
        const std::size_t calls = faro.bingo.caller()->game().calls().size();
        faro.pass(1);
        pressInBingo(window, Qt::Key_PageDown);
        QCOMPARE(faro.bingo.caller()->game().calls().size(), calls + 1);
        QVERIFY(faro.bingo.caller()->isTimed() && faro.session.playback().step() == 0);
    }

    void aHeldSpaceOrADoubleClickCallsOneBall()
    {
        Driver faro;
        ui::BingoWindow& window = openBingo(faro);
        QTest::keyPress(window.windowHandle(), Qt::Key_Space);
        faro.pass(0.66);
        for (int repeat = 0; repeat < 30; ++repeat) {
            QTest::keyRelease(window.windowHandle(), Qt::Key_Space);
            QTest::keyPress(window.windowHandle(), Qt::Key_Space);
            faro.pass(0.04);
        }
        QTest::keyRelease(window.windowHandle(), Qt::Key_Space);
        VERIFY_CONTAINS(gameText(), "1 of 75");
        click("Call a Ball");
        faro.pass(0.2);
        click("Call a Ball");
        VERIFY_CONTAINS(gameText(), "2 of 75");
        click("Undo Call");
        VERIFY_CONTAINS(gameText(), "1 of 75");
    }

    void aNumberTypedAnywhereIsAClaimAndMovesNoControl()
    {
        Driver faro;
        ui::BingoWindow& window = openBingo(faro);
        const auto place = [] {
            QApplication::processEvents();
            return find("Card number").mapToGlobal(QPoint());
        };
        const QPoint before = place();
        for (const Qt::Key key : {Qt::Key_7, Qt::Key_Return, Qt::Key_1, Qt::Key_2, Qt::Key_Return})
            pressInBingo(window, key);
        QCOMPARE(find<QLineEdit>("Card number").text(), "12");
        VERIFY_CONTAINS(find<QLabel>("Verdict").text(), "the card’s set too");
        VERIFY_CONTAINS(gameText(), "0 of 75");
        QCOMPARE(place(), before);
    }

    void theFullScreenAsksForNoMoreWidth()
    {
        Driver faro;
        const ui::BingoWindow& window = openBingo(faro);
        const int width = window.minimumSizeHint().width();
        click("Full Screen");
        QApplication::processEvents();
        QCOMPARE(window.minimumSizeHint().width(), width);
    }

    void aGameIsPlayedByKeysFromPrintingToAWin()
    {
        {
            Driver faro;
            pressInBingo(openBingo(faro), Qt::Key_P, Qt::ControlModifier);
            enter("How many", "5");
            AWAIT(faro.window.findChild<QPrintPreviewWidget*>());
            AWAIT_EQUAL(faro.window.findChild<QPrintPreviewWidget*>()->pageCount(), 3);
            faro.window.findChild<QPrintPreviewDialog*>()->printer()->setOutputFileName(
                scratchPath("five.pdf"));
            faro.window.findChild<QPrintPreviewWidget*>()->print();
        }
        Driver faro;
        ui::BingoWindow& window = openBingo(faro);
        const auto& caller = *faro.bingo.caller();
        const BingoCard card = bingoCard(75, caller.cards()->seed, 4);
        enter("Card number", "6");
        VERIFY_CONTAINS(find<QLabel>("Verdict").text(), "no card 6: this set has cards 1 to 5");
        while (!checkCard(card, caller.game(), BingoWin::line).missing.empty()) {
            enter("Card number", "4");
            VERIFY_CONTAINS(find<QLabel>("Verdict").text(), "For a line, card 4 still needs ");
            faro.pass(1);
            pressInBingo(window, Qt::Key_Space);
            QCOMPARE(find<QLineEdit>("Card number").text(), "");
        }
        enter("Card number", "4");
        QCOMPARE(find<QLabel>("Verdict").text(),
                 QString("✓ Bingo! Card 4 has a line, completed by %1 on call %2.")
                     .arg(ui::ballText(caller.game(), caller.game().calls().back()))
                     .arg(caller.game().calls().size()));
        pressInBingo(window, Qt::Key_Z, Qt::ControlModifier);
        VERIFY_CONTAINS(find<QLabel>("Verdict").text(), "still needs");
    }

    void theSetOutlastsGamesAndSaving()
    {
        const QString stored =
            scratchFile("stored/data/faro/bingo.json", contentsOf(samplePath("bingo-2.json")));
        Driver faro;
        openBingo(faro);
        click("New Game");
        click("Start New Game");
        VERIFY_CONTAINS(gameText(), "Cards 1 to 12 of set 7.");
        click("Player Cards");
        fill("How many", "2");
        VERIFY_CONTAINS(visibleText(), "Cards 13 to 14 of set 7.");
        click("Save as PDF");
        chooseFile(scratchPath("cards.pdf"));
        AWAIT(gameText().contains("Cards 1 to 14 of set 7."));
        QCOMPARE(contentsOf(scratchPath("cards.pdf")).count("/Type /Page\n"), 1);
        QCOMPARE(ui::decodeBingo(contentsOf(stored).toStdString()).win, BingoWin::twoLines);
    }

    void aNewSetCountsOnlyOnceItIsPrintedOrSaved()
    {
        scratchFile("stored/data/faro/bingo.json", contentsOf(samplePath("bingo-2.json")));
        Driver faro;
        openBingo(faro);
        for (const char* button : {"Cancel", "Print", "Save as PDF"}) {
            click("Player Cards");
            pick("Set", "A new set");
            click(button);
            if (button != QByteArray("Cancel")) {
                AWAIT(QApplication::activeModalWidget());
                QTest::keyClick(QApplication::activeModalWidget(), Qt::Key_Escape);
            }
            AWAIT(!QApplication::activeModalWidget());
            QCOMPARE(find<QLineEdit>("Set number").text(), "7");
        }
        click("Player Cards");
        pick("Set", "A new set");
        click("Save as PDF");
        chooseFile(scratchPath("new.pdf"));
        QCOMPARE(find<QLineEdit>("Set number").text().size(), 6);
        enter("Set number", "7");
        VERIFY_CONTAINS(gameText(), "Cards 1 to 12 of set 7.");
    }

    void aSetFromElsewhereIsCheckedByItsNumberAndALateClaimIsDated()
    {
        Driver faro;
        ui::BingoWindow& window = openBingo(faro);
        click("New Game");
        pick("To win", "The full card");
        click("Start New Game");
        VERIFY_CONTAINS(find("Board").accessibleDescription(), "Playing for the full card");
        while (!faro.bingo.caller()->game().isOver()) {
            faro.pass(1, 1);
            pressInBingo(window, Qt::Key_Space);
        }
        const auto calls = faro.bingo.caller()->game().calls();
        const std::vector<int> squares = bingoCard(75, 31, 40).squares;
        auto last = calls.size();
        while (std::ranges::count(squares, calls[last - 1]) == 0)
            --last;
        enter("Set number", "31");
        enter("Card number", "40");
        VERIFY_CONTAINS(find<QLabel>("Verdict").text(), "Card 40 has the full card, completed by");
        VERIFY_CONTAINS(find<QLabel>("Verdict").text(), QString("on call %1").arg(last));
    }

    void spaceCallsAfterAClaimAndPausesTheTimer()
    {
        Driver faro;
        ui::BingoWindow& window = openBingo(faro);
        pressInBingo(window, Qt::Key_7);
        pressInBingo(window, Qt::Key_Space);
        VERIFY_CONTAINS(gameText(), "1 of 75");
        click("Start Timer");
        faro.pass(1, 1);
        pressInBingo(window, Qt::Key_Space);
        QVERIFY(!faro.bingo.caller()->isTimed());
        VERIFY_CONTAINS(gameText(), "1 of 75");
    }

    void quitAsksAboutCallsThatCouldNotBeKept()
    {
        NEEDS_UNIX();
        Driver faro;
        openBingo(faro);
        {
            const FullDisk disk(20);
            click("Call a Ball");
            faro.choose("Quit");
            VERIFY_CONTAINS(visibleText(), "calls of the bingo game could not be kept");
            click("Cancel");
        }
        faro.choose("Quit");
        AWAIT(!faro.window.isVisible());
        QCOMPARE(
            ui::decodeBingo(contentsOf(storedPath("bingo.json")).toStdString()).game.calls().size(),
            1U);
    }

    void eachNumberOfBallsHasItsOwnSet()
    {
        scratchFile("stored/data/faro/bingo.json", contentsOf(samplePath("bingo-2.json")));
        const auto play = [](const char* balls) {
            click("New Game");
            pick("Balls", balls);
            click("Start New Game");
        };
        {
            Driver faro;
            openBingo(faro);
            play("90");
            enter("Card number", "3");
            VERIFY_CONTAINS(find<QLabel>("Verdict").text(), "the card’s set too");
            click("Player Cards");
            fill("How many", "2");
            click("Save as PDF");
            chooseFile(scratchPath("ninety.pdf"));
            AWAIT(gameText().contains("Cards 1 to 2 of set"));
        }
        Driver faro;
        openBingo(faro);
        VERIFY_CONTAINS(gameText(), "Cards 1 to 2 of set");
        play("75");
        VERIFY_CONTAINS(gameText(), "Cards 1 to 12 of set 7.");
    }
};

} // namespace

FARO_TEST(TestBingo)
#include "test_bingo.moc"
