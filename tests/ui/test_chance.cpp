#include "stage/stage_captions.h"
#include "views/figure_view.h"
#include "window_driver.h"

#include <QLabel>
#include <QRegularExpression>

using namespace faro;
using namespace faro::test;

/// Random routines in the window.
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
             {std::pair("thinaso", "empty, so search right, then left. The nearest card is"),
              std::pair("redraw", "Wasted picks: ")}) {
            enter("Routine", routine);
            QString captions;
            for (int step = 0; step < 9; ++step) {
                click("Next");
                faro.settle();
                const ui::Frame& frame = faro.window.stage().picture().frame;
                captions += ui::stageCaption(frame, ui::progressOf(frame));
            }
            VERIFY_CONTAINS(captions, words);
            QCOMPARE(captions.count("Take ") + captions.count("The nearest card is "), 8);
        }
    }

    void theToldTossesAndSwapsGiveTheOrder_data()
    {
        QTest::addColumn<QString>("routine");
        for (const char* routine : {"coin-sort", "naive", "sattolo"})
            QTest::newRow(routine) << routine;
    }
    void theToldTossesAndSwapsGiveTheOrder()
    {
        QFETCH(QString, routine);
        Driver faro;
        enter("Deck size", "40");
        enter("Routine", routine);
        pick("Step by", "Card");
        QStringList order = Driver::order().split(' ');
        const QRegularExpression rise(R"(so (\d+) rises to slot (\d+))");
        const QRegularExpression swap(R"(slot (\d+), and swap it with slot (\d+))");
        for (int clicks = 0; faro.session.playback().step() == 0; ++clicks) {
            QVERIFY2(clicks < 2 * order.size(), "Next never reaches the end of the move.");
            click("Next");
            faro.settle();
            const ui::Frame& frame = faro.window.stage().picture().frame;
            const QString caption = ui::stageCaption(frame, ui::progressOf(frame));
            if (const auto risen = rise.match(caption); risen.hasMatch()) {
                const qsizetype from = order.indexOf(risen.captured(1));
                const qsizetype to = risen.captured(2).toInt() - 1;
                QCOMPARE(caption.count("heads"), from - to);
                QCOMPARE(caption.contains("tails"), to > 0);
                order.move(from, to);
            } else if (const auto pair = swap.match(caption); pair.hasMatch()) {
                order.swapItemsAt(pair.captured(1).toInt() - 1, pair.captured(2).toInt() - 1);
            }
        }
        QCOMPARE(order.join(' '), Driver::order());
    }

    void fairnessFollowsTheRoutine()
    {
        Driver faro;
        enter("Routine", "thinaso");
        faro.choose("Fairness");
        const auto says = [](const char* words) {
            return find("Fairness").accessibleDescription().contains(words);
        };
        enter("Deck size", "3");
        AWAIT(says("Worked out exactly. Distance from fair: 0.167."));
        enter("Deck size", "75");
        AWAIT(says("Ball 1 comes last in 14."));
        enter("Routine", "riffle*7");
        enter("Deck size", "52");
        click("Last");
        AWAIT(says("Distance from fair: 0.334."));
    }

    void fairnessNamesACardAsTheStageDoes()
    {
        Driver faro;
        enter("Routine", "thinaso");
        faro.choose("Fairness");
        pick("Cards", "New deck (US)");
        AWAIT(find("Fairness").accessibleDescription().contains("A♥"));
    }

    void fairnessFollowsThePlayhead()
    {
        Driver faro;
        pick("Cards", "New deck (US)");
        enter("Routine", "riffle");
        faro.choose("Fairness");
        auto& tab = find<ui::FigureView>("Fairness");
        AWAIT(tab.accessibleDescription().contains("The deck is in order"));
        for (int riffle = 0; riffle < 5; ++riffle)
            click("Next");
        VERIFY_CONTAINS(tab.accessibleDescription(), "Distance from fair: 0.924.");

        const ui::Picture picture = tab.picture();
        QPoint point(tab.width(), tab.height() / 2);
        while (point.x() > 0
               && picture.figure->hitTest(point, picture.frame, picture.viewport).step != Count(8))
            point.rx() -= 2;
        QTest::mouseClick(&tab, Qt::LeftButton, {}, point);
        QCOMPARE(faro.session.playback().step(), 8);
        VERIFY_CONTAINS(tab.accessibleDescription(), "Distance from fair: 0.167.");
        for (int riffle = 8; riffle < 22; ++riffle)
            click("Next");
        AWAIT(tab.accessibleDescription().startsWith("after 22 shuffles: No bias shows"));
    }
};

FARO_TEST(TestChance)
#include "test_chance.moc"
