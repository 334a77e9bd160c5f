#include "faro_file.h"
#include "tabs/sizes_figure.h"
#include "views/figure_view.h"
#include "views/session_frame.h"
#include "window_driver.h"
#include "worker_gate.h"

#include <QLabel>
#include <QPlainTextEdit>
#include <QTabWidget>

using namespace faro;
using namespace faro::test;

class TestTabs : public WindowTest {
    Q_OBJECT

private Q_SLOTS:
    void cleanup() { clearStoredState(); }

    void aTabIsThereOnlyWithSomethingToShow()
    {
        Driver faro;
        const QTabWidget& tabs = *faro.window.findChild<QTabWidget*>();
        const auto titles = [&tabs] {
            QStringList all;
            for (int tab = 0; tab < tabs.count(); ++tab)
                all << tabs.tabText(tab);
            return all.join(',');
        };
        const auto titleAfter = [&](Qt::Key digit) {
            QTest::keyClick(faro.window.windowHandle(), digit, Qt::ControlModifier);
            return tabs.tabText(tabs.currentIndex());
        };
        QCOMPARE(titles(), "History,Cycles,Sizes");
        QCOMPARE(titleAfter(Qt::Key_2), "Cycles");
        enter("Routine", "riffle");
        QCOMPARE(titles(), "History,Fairness");
        QCOMPARE(titleAfter(Qt::Key_3), "History");
        QCOMPARE(titleAfter(Qt::Key_2), "Fairness");
        faro.choose("Run Test Table");
        QCOMPARE(titles(), "History,Fairness,Test table");
        enter("Routine", "out");
        QCOMPARE(titles(), "History,Cycles,Sizes,Test table");
        QCOMPARE(tabs.currentIndex(), 3);
        QCOMPARE(titleAfter(Qt::Key_1), "History");
        QCOMPARE(titleAfter(Qt::Key_4), "Test table");
    }

    void theWhyButtonGoesToTheReason()
    {
        const Driver faro;
        enter("Deck size", "52");
        click("Why?");
        VERIFY_CONTAINS(find("History").accessibleDescription(), "256, which is 5 × 51 + 1");
        QVERIFY(find("Stage").hasFocus());
    }

    void whyThreeHundred()
    {
        Driver faro;
        faro.choose("Cycles");
        enter("Deck size", "10000");
        const QString why = find<QLabel>("Notes on the count").text();
        for (const char* part :
             {"multiple, 300.", "9999 = 3² × 11 × 101", "after 6, 10 and 100 shuffles"})
            VERIFY_CONTAINS(why, part);
        VERIFY_CONTAINS(find<QPlainTextEdit>("List of cycles").toPlainText(), "300 long: (2 3 5 ");
        enter("Deck size", "10^18");
        VERIFY_CONTAINS(find<QLabel>("Notes on the count").text(), "is 9,746,383,860.");
    }

    void nothingOfCyclesIsHidden()
    {
        Driver faro;
        faro.window.resize(800, 600);
        faro.choose("Cycles");
        QApplication::processEvents();
        for (const char* part : {"Notes on the count", "List of cycles"})
            QTRY_VERIFY(
                find(part).width() > 150
                && faro.window.rect().contains(find(part).mapTo(&faro.window, QPoint(150, 50))));
        VERIFY_CONTAINS(find<QLabel>("Notes on the count").text(), "in 24 orders");
        enter("Routine", "cut 3");
        QVERIFY(!find<QLabel>("Notes on the count").text().contains("orders"));
    }

    void anotherSizeWithTheCountIsALink()
    {
        Driver faro;
        faro.choose("Cycles");
        enter("Deck size", "52");
        const QString why = find<QLabel>("Notes on the count").text();
        VERIFY_CONTAINS(why, "this count: <a href='size:18'>18</a> · <a href='size:86'>");
        find<QLabel>("Notes on the count").setFocus();
        QTest::keyClick(&find<QLabel>("Notes on the count"), Qt::Key_Tab);
        QTest::keyClick(&find<QLabel>("Notes on the count"), Qt::Key_Return);
        QCOMPARE(faro.session.plan().deck.size(), 18U);
    }

    void oneNumberingHoldsEverywhere()
    {
        Driver faro;
        enter("Deck size", "52");
        faro.choose("Cycles");
        faro.choose("Number from 0");
        faro.choose("Follow a Card");
        enter("Card", "17");
        click("Next");
        VERIFY_CONTAINS(find("Stage").accessibleDescription(),
                        "Following 17: position 34. From the top: 0 26 1");
        AWAIT(find<QPlainTextEdit>("List of cycles").toPlainText().contains("(17 34)"));
    }

    void onlyFiveOtherSizesAreListed()
    {
        Driver faro;
        faro.choose("Cycles");
        enter("Deck size", "100");
        QCOMPARE(find<QLabel>("Notes on the count").text().count("href="), 5);
    }

    void changingTabsNeverMovesTheTransport()
    {
        Driver faro;
        const QPoint place = find("Next").mapTo(&faro.window, QPoint());
        for (const char* tab : {"Cycles", "Sizes", "History"}) {
            faro.choose(tab);
            QApplication::processEvents();
            QCOMPARE(find("Next").mapTo(&faro.window, QPoint()), place);
        }
    }

    void aSlowReplayLeavesTheLastPictureUntilItIsReady()
    {
        Driver faro;
        enter("Deck size", "200000");
        enter("Routine", "redraw*100");
        faro.settle();
        click("Last");
        QVERIFY(faro.window.stage().isPreparing());
        QVERIFY(Driver::order().startsWith("1 2 3 4 "));
        faro.settle();
        const std::vector<Card> expected =
            Timeline(Deck(200'000), parseRoutine("redraw*100"), 1).snapshotAt(100).cards();
        QVERIFY(Driver::order().startsWith(fromOne(std::span(expected).first(9))));
    }

    void workThatWasUnderWayAtTheStartShowsItsProgress()
    {
        scratchFile("stored/data/faro/last.faro",
                    encodePlan({Deck(1'000'000), parseRoutine("redraw*100")}));
        WorkerGate gate("timeline");
        Driver faro;
        AWAIT(findWidget("Cancel", QWidget::staticMetaObject));
        click("Cancel");
        gate.finishAll();
        QCOMPARE(faro.session.plan().routine().text(), "out");
    }

    void choosingACycleLightsItsCards()
    {
        Driver faro;
        faro.choose("Cycles");
        auto& list = find<QPlainTextEdit>("List of cycles");
        VERIFY_CONTAINS(list.toPlainText(), "(1)\n(2 3 5)\n(4 7 6)\n(8)");
        const QImage before = find("Stage").grab().toImage();
        QTest::keyClick(&list, Qt::Key_Down);
        const ui::Frame frame = ui::frameOf(faro.session);
        QVERIFY(!frame.dims(1) && !frame.dims(4) && frame.dims(3));
        QVERIFY(find("Stage").grab().toImage() != before);
        faro.choose("Number from 0");
        AWAIT(list.toPlainText().contains("(0)\n(1 2 4)"));
    }

    void noDeckReachesTheTopLineInSomeNumbersOfPiles()
    {
        // A square is never a primitive root. Nor is 5 of a prime that is 1 more than a multiple
        // of 5, by quadratic reciprocity. 3 is one of 5 and of 7.
        Driver faro;
        enter("Deck size", "60");
        faro.choose("Sizes");
        for (const auto& [routine, words] : {std::pair("out piles 4", "no deck reaches"),
                                             std::pair("in piles 3", "visits every place."),
                                             std::pair("in piles 5", "no deck reaches")}) {
            enter("Routine", routine);
            AWAIT(find("Sizes").accessibleDescription().contains(QString(routine).right(1)
                                                                 + " piles"));
            AWAIT(find("Sizes").accessibleDescription().contains(words));
        }
    }

    void dealSaysThatTheRoutineIsStillBeingWorkedOut()
    {
        WorkerGate gate("timeline");
        Driver faro;
        enter("Deck size", "1000");
        faro.choose("Deal");
        faro.session.document().setRoutine(parseRoutine("monge*100"), {});
        QCOMPARE(find("Hands").accessibleDescription(), "Working out the routine…");
        gate.finishAll();
        VERIFY_CONTAINS(find("Hands").accessibleDescription(), "Dealer:");
    }

    void aClickOnASizeOpensIt()
    {
        Driver faro;
        faro.choose("Sizes");
        auto& view = find<ui::FigureView>("Sizes");
        AWAIT(view.accessibleDescription().contains("8 cards: 3 out-shuffles"));
        ui::Frame other = ui::frameOf(faro.session);
        other.run = ui::Run::of({Deck(54)});
        QTest::mouseClick(&view, Qt::LeftButton, {},
                          ui::SizesFigure().locateFollowed(other, view.viewport())->toPoint());
        QCOMPARE(Driver::count(), "52 shuffles restore the deck");
        for (int presses = 0; presses < 40; ++presses)
            QTest::keyClick(&view, Qt::Key_Minus);
        QCOMPARE(view.viewport().zoom, 1);
    }
};

FARO_TEST(TestTabs)
#include "test_tabs.moc"
