#include "bars/scrubber.h"
#include "figures.h"
#include "paint/text_painter.h"
#include "properties.h"
#include "stage/whole_deck.h"
#include "tabs/history_figure.h"
#include "tabs/history_layout.h"
#include "views/figure_view.h"
#include "window_driver.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QComboBox>
#include <QLineEdit>
#include <QPainter>
#include <QWheelEvent>

#include <cmath>
#include <vector>

using namespace faro;
using namespace faro::test;
using namespace faro::ui;

namespace {

Frame sheetFrame(DeckSize size, const Playhead& at, const QString& routine = "out")
{
    Frame frame = frameAt(Deck(size), at, routine);
    frame.appearance.output = Output::window;
    frame.appearance.beneath = Beneath::history;
    return frame;
}

std::vector<PlacedCard> cardsOf(const Frame& frame)
{
    return WholeDeck(frame, progressOf(frame), stageLayout(frame, {figureRoom}).whole)
        .cardsBetween(0, figureRoom.width());
}

/// Returns the rows that the window's History shows.
std::vector<HistoryRow> rowsInView()
{
    const Picture picture = find<FigureView>("History").picture();
    return historyLayout(picture.frame, picture.viewport).rows;
}

QString stepsInView()
{
    QStringList steps;
    for (const HistoryRow& row : rowsInView())
        steps << (row.followsGap ? "… " : "") + text(row.step);
    return steps.join(' ');
}

/// Drags the scrubber's handle through these pixels, and leaves it at the last.
void dragScrubber(std::initializer_list<int> xs)
{
    auto& scrubber = find<Scrubber>("Scrubber");
    QTest::mousePress(&scrubber, Qt::LeftButton, {}, {*xs.begin(), 12});
    for (const int x : xs)
        QTest::mouseMove(&scrubber, {x, 12});
    QTest::mouseRelease(&scrubber, Qt::LeftButton, {}, {*std::prev(xs.end()), 12});
}

} // namespace

/// The stage and History as one picture, and the scrubber that moves both.
class TestSheet : public WindowTest {
    Q_OBJECT

private Q_SLOTS:
    void aTenOnTheNarrowestCardIsNoEllipsis()
    {
        const auto pictureOf = [](const QString& label) {
            QImage image(12, 12, QImage::Format_RGB32);
            image.fill(Qt::white);
            QPainter painter(&image);
            paintLabel(painter, {3, 0, 6, 12}, label, 9, qRgb(0, 0, 0));
            painter.end();
            return image;
        };
        QVERIFY(pictureOf("10") != pictureOf("28"));
    }

    void cleanup() { clearStoredState(); }

    void aPositionHasOneXOnTheStageAndInHistory()
    {
        QVERIFY(rc::check([] {
            const auto size = anyFrom<DeckSize>(2, anyOf(std::vector<DeckSize>{12, 120, 100'000}));
            const auto position = anyFrom<Index>(0, size - 1);
            const Frame frame = sheetFrame(size, {});
            Viewport stage{QSizeF(anyFrom(600, 2000), anyFrom(150, 500))};
            stage = stage.zoomed(stageColumns(frame, stage).range, anyOf(std::vector{1, 1, 2, 9}),
                                 QPointF(anyFrom(100, 500), 0));
            Viewport history = stage;
            history.size.setHeight(anyFrom(60, 600));
            const Band cards = stageLayout(frame, stage).whole.band;
            const Band cells = historyLayout(frame, history).rows.front().cells;
            RC_ASSERT(
                std::abs(cards.boxOf(position).center().x() - cells.boxOf(position).center().x())
                < 0.51);
        }));
    }

    void theWindowGivesBothTheSameColumnsWhenZoomed()
    {
        Driver faro;
        enter("Deck size", "52");
        const auto leftOf = [&faro](const char* name) {
            const auto& view = find<FigureView>(name);
            const Picture picture = view.picture();
            return view.mapTo(&faro.window, QPoint()).x()
                   + sharedColumns(picture.frame, picture.viewport).band.boxOf(30).left();
        };
        const double before = leftOf("Stage");
        QCOMPARE(leftOf("History"), before);
        faro.choose("Zoom In");
        QVERIFY(leftOf("Stage") != before);
        QCOMPARE(leftOf("History"), leftOf("Stage"));
    }

    void aCardKeepsItsSize()
    {
        for (const DeckSize size : {8U, 24U, 52U}) {
            for (const char* routine : {"out", "in", "out piles 4", "anti-out", "riffle", "cut 3",
                                        "reverse 5", "thinaso"}) {
                const QSizeF atRest = cardsOf(sheetFrame(size, {}, routine))[0].pose.box.size();
                for (int percent = 0; percent < 100; percent += 3) {
                    for (const PlacedCard& placed :
                         cardsOf(sheetFrame(size, {0, percent / 100.0}, routine))) {
                        const QSizeF change = placed.pose.box.size() - atRest;
                        QVERIFY2(std::hypot(change.width(), change.height()) < 0.01, routine);
                    }
                }
            }
        }
    }

    void aCellIsColouredExactlyWhenItsCardHasLanded()
    {
        constexpr DeckSize size = 24;
        const auto history = std::make_shared<const HistoryFigure>();
        const Shot finished(history, sheetFrame(size, {3}));
        int partlyFilled = 0;
        for (int percent = 1; percent < 100; percent += 2) {
            const Frame frame = sheetFrame(size, {1, percent / 100.0});
            const Shot shot(history, frame);
            const Track track = stageLayout(frame, {figureRoom}).whole;
            const Band cells = historyLayout(frame, {figureRoom}).rows.at(2).cells;
            DeckSize coloured = 0;
            for (const PlacedCard& placed : cardsOf(frame)) {
                // Two out-shuffles multiply a position by 4, modulo 23.
                const Index to = placed.card == size - 1 ? placed.card : placed.card * 4 % 23;
                const bool hasLanded =
                    progressOf(frame).closing > 0
                    && QLineF(placed.pose.box.topLeft(), track.band.boxOf(to).topLeft()).length()
                           < 1e-4;
                const QPointF cell = cells.boxOf(to).topLeft() + QPointF(8, 4);
                QCOMPARE(shot.at(cell) == finished.at(cell), hasLanded);
                coloured += hasLanded ? 1 : 0;
            }
            partlyFilled += coloured > 0 && coloured < size ? 1 : 0;
        }
        QVERIFY(partlyFilled > 5);
    }

    void everyRowOfTheWayHomeIsInView()
    {
        Driver faro;
        faro.window.resize(1366, 740);
        for (const auto& [size, rows, lowest] :
             {std::tuple("52", 9U, 24), std::tuple("24", 12U, 14), std::tuple("100", 31U, 4)}) {
            enter("Deck size", size);
            faro.settle();
            QCOMPARE(rowsInView().size(), rows);
            QVERIFY(rowsInView().back().cells.box.height() >= lowest);
            QVERIFY(rowsInView().back().stripe.bottom() <= find("History").height());
        }
        enter("Deck size", "1020");
        faro.goTo("500");
        QVERIFY2(stepsInView().startsWith("0 1 "), qPrintable(stepsInView()));
        VERIFY_CONTAINS(stepsInView(), " 499 500 501 ");
        QVERIFY2(stepsInView().endsWith(" … 1014 1015 1016 1017 1018"), qPrintable(stepsInView()));
        QCOMPARE(stepsInView().count("…"), 2);

        enter("Deck size", "54");
        QVERIFY(stepsInView().contains("…") && rowsInView().back().cells.box.height() >= 11);

        enter("Deck size", "1020");
        faro.choose("Hide Answer");
        QVERIFY(!stepsInView().contains("1018"));
    }

    void aMomentLooksTheSameHoweverItWasReached_data()
    {
        QTest::addColumn<QString>("size");
        QTest::addColumn<double>("moves");
        QTest::newRow("a cut") << "52" << 1.15;
        QTest::newRow("a spread") << "8" << 1.45;
        QTest::newRow("a weave") << "52" << 1.75;
        QTest::newRow("a weave from the side") << "1024" << 1.75;
    }

    void aMomentLooksTheSameHoweverItWasReached()
    {
        QFETCH(QString, size);
        QFETCH(double, moves);
        Driver faro;
        enter("Deck size", size);
        const auto xOf = [](double at) { return qRound(find<Scrubber>("Scrubber").xOf(at)); };
        const auto sheet = [] {
            return std::pair(find<FigureView>("Stage").image(),
                             find<FigureView>("History").image());
        };
        dragScrubber({xOf(0), xOf(0.6), xOf(moves)});
        const Playhead at = faro.session.playback().playhead();
        QVERIFY(at.step == 1 && std::abs(1 + at.fraction - moves) < 0.02);
        const auto forwards = sheet();
        dragScrubber({xOf(3), xOf(2.3)});
        QVERIFY(sheet() != forwards);
        dragScrubber({xOf(2.3), xOf(moves)});
        QVERIFY(sheet() == forwards);

        // Play cannot be stopped at a chosen instant, so the scrubber's playhead goes to play's.
        click("First");
        click("Shuffle");
        while (faro.session.playback().playhead() < at)
            faro.pass(0.02);
        click("Shuffle");
        const Playhead paused = faro.session.playback().playhead();
        const auto played = sheet();
        click("Last");
        faro.session.playback().seek(paused);
        QVERIFY(sheet() == played);
    }

    void theScrubberGoesBothWaysByKeysAndWheel()
    {
        Driver faro;
        auto& scrubber = find<Scrubber>("Scrubber");
        const auto turnWheel = [&scrubber](int notches) {
            QWheelEvent event({}, {}, {}, {0, 120 * notches}, {}, {}, Qt::NoScrollPhase, false);
            QApplication::sendEvent(&scrubber, &event);
        };
        const Playback& playback = faro.session.playback();
        for (int press = 0; press < 30; ++press)
            QTest::keyClick(&scrubber, Qt::Key_Right);
        QVERIFY(playback.playhead() == (Playhead{0, 0.25}));
        turnWheel(60);
        QVERIFY(playback.playhead() == (Playhead{1, 0.25}));
        turnWheel(-14);
        QTest::keyClick(&scrubber, Qt::Key_Left);
        QTest::keyClick(&scrubber, Qt::Key_Left);
        QCOMPARE(Driver::order(), "1 5 2 6 3 7 4 8");
        QVERIFY(playback.playhead() == Playhead{1});

        enter("Deck size", "1020");
        dragScrubber({100, 143});
        QVERIFY(playback.playhead().step > 0 && playback.playhead().fraction == 0);
    }

    void aCommandThatCanDoNothingIsGreyed()
    {
        const Driver faro;
        const auto enabled = [] {
            QStringList names;
            for (const char* name : {"First", "Previous", "Next", "Last"}) {
                if (find<QAbstractButton>(name).isEnabled())
                    names << name;
            }
            return names.join(' ');
        };
        QCOMPARE(enabled(), "Next Last");
        click("Last");
        QCOMPARE(enabled(), "First Previous");
    }

    void aSizeAndARoutineAreJudgedTogether()
    {
        const Driver faro;
        enter("Routine", "out piles 4");
        enter("Deck size", "9");
        QCOMPARE(Driver::order(), "1 2 3 4 5 6 7 8");
        enter("Routine", "out piles 3");
        click("Next");
        QCOMPARE(Driver::order(), "1 4 7 2 5 8 3 6 9");
    }

    void playingCardsKeepTheSize()
    {
        const Driver faro;
        pick("Cards", "Playing cards");
        QCOMPARE(Driver::order(), "AS 2S 3S 4S 5S 6S 7S 8S");
    }

    void aClickOnAListedShuffleOpensTheList()
    {
        const Driver faro;
        auto& field = find<QLineEdit>("Routine");
        auto& box = static_cast<QComboBox&>(*field.parentWidget());
        QTest::mouseClick(&field, Qt::LeftButton);
        QVERIFY(box.view()->isVisible());
        QTest::keyClick(box.view(), Qt::Key_C);
        QVERIFY(!box.view()->isVisible());
        QTest::keyClicks(&field, "ut 3\r");
        QCOMPARE(Driver::routine(), "cut 3");
        QTest::mouseClick(&field, Qt::LeftButton);
        QVERIFY(!box.view()->isVisible());
    }
};

FARO_TEST(TestSheet)
#include "test_sheet.moc"
