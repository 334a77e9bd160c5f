#include "stage/stage_captions.h"
#include "stage/stage_layout.h"
#include "tabs/history_layout.h"
#include "views/figure_view.h"
#include "views/session_frame.h"
#include "window_driver.h"

#include <QAbstractButton>
#include <QAccessible>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QMenuBar>
#include <QScreen>
#include <QScrollBar>
#include <QToolTip>

using namespace faro;
using namespace faro::test;

class TestMainJob : public WindowTest {
    Q_OBJECT

private Q_SLOTS:
    void cleanup() { clearStoredState(); }

    void typeFiftyTwoClickShuffleSeeEight()
    {
        Driver faro;
        fill("Deck size", "52");
        click("Shuffle");
        QCOMPARE(Driver::count(), "8 shuffles restore the deck");
        QCOMPARE(find<QAbstractButton>("Shuffle").text(), "Pause");
        faro.pass(2.9);
        QVERIFY(Driver::order().startsWith("1 27 2 28 "));
        faro.pass(28);
        VERIFY_CONTAINS(find("Stage").accessibleDescription(),
                        "Back in order. 52 cards · Out-shuffle. From the top: 1 2 3 4 5 6");
        QCOMPARE(find<QAbstractButton>("Shuffle").text(), "Shuffle");
        click("Shuffle");
        faro.pass(2.9);
        QVERIFY(Driver::order().startsWith("1 27 2 28 "));
    }

    void stepsThroughEachOrder()
    {
        Driver faro;
        for (const char* order : {"1 5 2 6 3 7 4 8", "1 3 5 7 2 4 6 8", "1 2 3 4 5 6 7 8"}) {
            click("Next");
            faro.settle();
            QCOMPARE(Driver::order(), order);
        }
        click("Previous");
        QCOMPARE(Driver::order(), "1 3 5 7 2 4 6 8");
        click("First");
        faro.goTo("10^18");
        VERIFY_CONTAINS(find<QLabel>("Note").text(), "the same as after 1.");
        QCOMPARE(Driver::order(), "1 5 2 6 3 7 4 8");
        pick("Moves", "In-shuffle");
        click("Next");
        QCOMPARE(Driver::order(), "5 1 6 2 7 3 8 4");
        QCOMPARE(Driver::count(), "6 shuffles restore the deck");
    }

    void oneClickBothTakesATypedSizeAndCuts()
    {
        Driver faro;
        fill("Deck size", "52");
        const QWidget& cut = find("Cut");
        QTest::mouseClick(faro.window.windowHandle(), Qt::LeftButton, {},
                          cut.mapTo(&faro.window, cut.rect().center()));
        QCOMPARE(faro.session.plan().deck.size(), 52U);
        QVERIFY(faro.session.playback().isMoving());
    }

    void goToStaysOpenUntilItHasANumber()
    {
        Driver faro;
        faro.goTo("third");
        VERIFY_CONTAINS(visibleText(), "is not a number. Type a whole number.");
        enter("Go to", "2");
        QVERIFY(!QApplication::activeModalWidget());
        QCOMPARE(Driver::order(), "1 3 5 7 2 4 6 8");
    }

    void theListHasFourShufflesAndMore()
    {
        const Driver faro;
        const auto& list = find<QComboBox>("Moves");
        QStringList items;
        for (int item = 0; item < list.count(); ++item)
            items << list.itemText(item).section(':', 0, 0);
        QCOMPARE(items.join(','), "Out-shuffle,In-shuffle,Riffle,Thinaso,More…");
        pickOtherMove("Monge");
        QCOMPARE(faro.session.plan().routine().text(), "monge");
        QVERIFY(Driver::routine().startsWith("Monge"));
    }

    void aOneLineFieldNamesNoLine()
    {
        const Driver faro;
        enter("Routine", "out, otu");
        QCOMPARE(find<QLabel>("Note").text(), "“otu” is not a move. Did you mean “out”?");
        QCOMPARE(find<QLineEdit>("Routine").selectedText(), "otu");
    }

    void aShortNoteDoesNotMoveTheStage()
    {
        Driver faro;
        const auto stageBox = [&faro] {
            QApplication::processEvents();
            const QWidget& stage = find("Stage");
            return QRect(stage.mapTo(&faro.window, QPoint()), stage.size());
        };
        const QRect before = stageBox();
        enter("Deck size", "7");
        QCOMPARE(stageBox(), before);
        enter("Routine", "riffle");
        QCOMPARE(stageBox(), before);
    }

    void theCountStepsBackForARoutineThatPlaysOnce()
    {
        Driver faro;
        const auto inkHeight = [] {
            const QImage image = find("Cycle count").grab().toImage();
            int lines = 0;
            for (int y = 0; y < image.height(); ++y) {
                const auto* line = reinterpret_cast<const QRgb*>(image.scanLine(y));
                lines += std::count(line, line + image.width(), *line) < image.width() ? 1 : 0;
            }
            return lines / image.devicePixelRatio();
        };
        enter("Routine", "out, in");
        QVERIFY(inkHeight() < 16);
        faro.choose("Repeat Until Home");
        QVERIFY(inkHeight() > 20);
    }

    void inputActsInMidAnimation()
    {
        Driver faro;
        click("Shuffle");
        faro.pass(4.2);
        click("Previous");
        QCOMPARE(Driver::order(), "1 5 2 6 3 7 4 8");
        faro.pass(0.2);
        QVERIFY(faro.session.playback().playhead().fraction < 0.45);
        enter("Deck size", "6");
        QCOMPARE(Driver::order(), "1 2 3 4 5 6");
        QVERIFY(!faro.session.playback().isMoving());
    }

    void phasesAreButtons()
    {
        Driver faro;
        click("Spread");
        faro.settle();
        QCOMPARE(faro.session.playback().playhead(), (ui::Playhead{0, 0.55}));
        pick("Step by", "Phase");
        click("Next");
        QCOMPARE(Driver::order(), "1 5 2 6 3 7 4 8");
    }

    void aBadSizeIsExplainedAndTheDeckStays()
    {
        Driver faro;
        enter("Deck size", "<b>7.5");
        VERIFY_CONTAINS(find<QLabel>("Note").text(), "“<b>7.5” is not a number");
        QCOMPARE(find<QLabel>("Note").textFormat(), Qt::PlainText);
        click("Shuffle");
        QVERIFY(!faro.session.playback().isPlaying());
        QCOMPARE(Driver::order(), "1 2 3 4 5 6 7 8");
        enter("Deck size", "7");
        VERIFY_CONTAINS(find<QLabel>("Note").text(), "uneven (4 + 3)");
        QTest::keyClick(&find("Deck size"), Qt::Key_Up);
        QCOMPARE(find<QLineEdit>("Deck size").text(), "9");
        enter("Deck size", "2");
        QCOMPARE(Driver::count(), "1 shuffle restores the deck");
    }

    void aHugeDeckPlays()
    {
        Driver faro;
        enter("Deck size", "10^18");
        QCOMPARE(Driver::count(), "9,746,383,860 shuffles restore the deck");
        faro.goTo("3");
        QVERIFY(Driver::order().startsWith("1 125000000000000001 250000000000000001 "));
        click("Shuffle");
        faro.pass(30, 0.5);
        VERIFY_CONTAINS(find("Stage").accessibleDescription(), "Out-shuffle. From the top: 1 2 3");
    }

    void aTestSizeIsOneClickAway()
    {
        const Driver faro;
        // A menu ignores a click unless the pointer has moved since it opened.
        QTest::mouseMove(faro.window.windowHandle(), {1, 1});
        click("Sizes of the Test Table");
        auto* menu = static_cast<QMenu*>(QApplication::activePopupWidget());
        QCOMPARE(menu->actions().size(), 7);
        QVERIFY(QTest::qWaitForWindowExposed(menu));
        const QPoint item = menu->actionGeometry(menu->actions()[4]).center();
        QTest::mouseMove(menu->windowHandle(), item);
        QTest::mouseClick(menu->windowHandle(), Qt::LeftButton, {}, item);
        QCOMPARE(Driver::count(), "1018 shuffles restore the deck");
    }

    void spacePlaysAfterEnterAndPageKeysStepAnywhere()
    {
        Driver faro;
        const auto press = [&faro](Qt::Key key) {
            QTest::keyClick(faro.window.windowHandle(), key);
        };
        for (const char* place : {"Deck size", "Routine", "History", "Scrubber", "Speed"}) {
            find(place).setFocus();
            press(Qt::Key_PageDown);
            QCOMPARE(Driver::order(), "1 5 2 6 3 7 4 8");
            press(Qt::Key_PageUp);
            QCOMPARE(Driver::order(), "1 2 3 4 5 6 7 8");
        }
        enter("Deck size", "52");
        press(Qt::Key_Space);
        QVERIFY(faro.session.playback().isPlaying());
    }

    void presentFillsTheScreenAndStoresNothing()
    {
        const Driver faro;
        faro.press(Qt::Key_F11);
        AWAIT(find("Stage").height() + find("History").height() > faro.window.height() - 130);
        QVERIFY(faro.window.isFullScreen() && !faro.window.menuBar()->isVisible());
        faro.press(Qt::Key_PageDown);
        QCOMPARE(Driver::order(), "1 5 2 6 3 7 4 8");
        faro.press(Qt::Key_1, Qt::ControlModifier);
        QVERIFY(!findWidget("History", QWidget::staticMetaObject));
        faro.press(Qt::Key_Escape);
        QVERIFY(!faro.window.isFullScreen() && findWidget("Deck size", QWidget::staticMetaObject));
        QVERIFY(ui::loadSettings() == ui::Settings());
    }

    void aPowerOfTwoOffersBinaryLabels()
    {
        Driver faro;
        pick("Cards", "Binary numbers");
        click("Next");
        QCOMPARE(Driver::order(), "000 100 001 101 010 110 011 111");
        enter("Deck size", "6");
        QCOMPARE(find<QComboBox>("Cards").findText("Binary numbers"), -1);
        QCOMPARE(Driver::order(), "1 2 3 4 5 6");
    }

    void shuffleWaitsForALargeDeck()
    {
        Driver faro;
        fill("Deck size", "1e6");
        click("Shuffle");
        AWAIT(faro.session.timeline());
        faro.pass(2.9, 2.9);
        QVERIFY(Driver::order().startsWith("1 500001 2 500002 "));
    }

    void pointingNamesACardAndAClickFollowsIt()
    {
        Driver faro;
        auto& stage = find<ui::FigureView>("Stage");
        const QPoint fifth = ui::stageLayout(ui::frameOf(faro.session), stage.viewport())
                                 .whole.band.boxOf(4)
                                 .center()
                                 .toPoint();
        QTest::mouseMove(faro.window.windowHandle(), stage.mapTo(&faro.window, fifth));
        VERIFY_CONTAINS(QToolTip::text(), "Card 5, position 5");
        QTest::mouseClick(&stage, Qt::LeftButton, {}, fifth);
        click("Next");
        VERIFY_CONTAINS(stage.accessibleDescription(), "Following 5: position 2.");
        QTest::keyClick(&stage, Qt::Key_Right);
        VERIFY_CONTAINS(stage.accessibleDescription(), "Following 2: position 3.");
        QTest::keyClick(&stage, Qt::Key_Escape);
        QVERIFY(!faro.session.view().followed);
    }

    void stageScrubberAndHistoryShowOneMoment()
    {
        Driver faro;
        enter("Deck size", "1020");
        const ui::Frame& stage = faro.window.stage().picture().frame;
        const auto check = [&] {
            const QString title = ui::stageTitle(stage, ui::progressOf(stage));
            const int shuffle = title.section(' ', 1, 1).toInt();
            QCOMPARE(find<QSlider>("Scrubber").value(), shuffle);
            VERIFY_CONTAINS(find<ui::FigureView>("History").accessibleDescription(),
                            shuffle == 0 ? "“original”" : QString("“after %1").arg(shuffle));
        };
        for (const char* button : {"Next", "Cut", "Weave", "Next", "Previous", "Shuffle"}) {
            click(button);
            for (faro.pass(0.3, 0.3); faro.session.playback().isMoving(); faro.pass(0.3, 0.3))
                check();
        }
        QCOMPARE(find<QSlider>("Scrubber").value(), 1018);
    }

    void theWordOnTheEdgeIsTheUsersAndIsKept()
    {
        Driver faro;
        enter("Deck size", "1020");
        const QImage before = faro.window.stage().image();
        faro.choose("Word on the Edge");
        enter("Word", "a word far too long for any deck");
        VERIFY_CONTAINS(visibleText(), "room for 24 characters");
        enter("Word", " Año  nuevo ");
        QCOMPARE(faro.session.view().edgeWord, "Año nuevo");
        QVERIFY(faro.window.stage().image() != before);
    }

    void historyScrollsToTheLastRow()
    {
        Driver faro;
        enter("Deck size", "1020");
        QTest::keyClick(&find<QScrollBar>("History rows"), Qt::Key_End);
        auto& history = find<ui::FigureView>("History");
        const ui::Picture picture = history.picture();
        const auto rows = ui::historyLayout(picture.frame, picture.viewport).rows;
        // The last five never scroll away, and the scrolled rows now lead up to them.
        QTest::mouseClick(&history, Qt::LeftButton, {},
                          {30, qRound(rows[rows.size() - 6].stripe.center().y())});
        QCOMPARE(text(faro.session.playback().step()), "1013");
        QTest::mouseClick(&history, Qt::LeftButton, {},
                          {30, qRound(rows.back().stripe.center().y())});
        QCOMPARE(text(faro.session.playback().step()), "1018");
    }

    void aHiddenAnswerIsRevealedAtHome()
    {
        Driver faro;
        faro.choose("Hide Answer");
        for (int step = 1; step <= 3; ++step) {
            click("Last");
            QCOMPARE(find<ui::FigureView>("History").picture().frame.moment().span.steps, step - 1);
            click("Next");
            QCOMPARE(Driver::count(), "? shuffles restore the deck");
            QVERIFY(!find("Stage").accessibleDescription().contains(" of 3"));
            faro.settle();
        }
        QCOMPARE(Driver::count(), "3 shuffles restore the deck");
        enter("Deck size", "52");
        QCOMPARE(Driver::count(), "? shuffles restore the deck");
    }

    void darkAndLightAreChosenUnderView()
    {
        Driver faro;
        faro.choose("Dark");
        AWAIT(find("Stage").grab().toImage().pixelColor(300, 3).lightness() < 50);
        faro.choose("Follow the System");
        AWAIT(find("Stage").grab().toImage().pixelColor(300, 3).lightness() > 200);
    }

    void aNewWindowAndItsFrameFitTheScreen()
    {
        ui::Session session;
        ui::KeptWork keptWork(session);
        ui::MainWindow window(session, keptWork);
        window.show();
        QVERIFY(QTest::qWaitForWindowExposed(&window));
        const QSize size = window.frameGeometry().size();
        QCOMPARE(size.boundedTo(window.screen()->availableSize()), size);
    }

    void everyControlIsNamedReachableAndFits()
    {
        Driver faro;
        faro.window.resize(800, 600);
        QApplication::processEvents();
        QCOMPARE(faro.window.size(), QSize(800, 600));
        QStringList names;
        for (int presses = 0; presses < 30; ++presses) {
            QWidget* focused = QApplication::focusWidget();
            names << QAccessible::queryAccessibleInterface(focused)->text(QAccessible::Name);
            QVERIFY2(!names.back().isEmpty(), focused->metaObject()->className());
            QCOMPARE(focused->visibleRegion().boundingRect(), focused->rect());
            QTest::keyClick(focused, Qt::Key_Tab);
        }
        names.removeDuplicates();
        QCOMPARE(names.join(','),
                 "Deck size,Cards,Moves,Shuffle,Why?,Stage,Cut,Spread,Weave,History,Next,"
                 "Last,Scrubber,Step by,Speed");
    }
};

FARO_TEST(TestMainJob)
#include "test_main_job.moc"
