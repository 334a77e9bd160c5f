#include "display_text.h"
#include "figures.h"
#include "stage/motion.h"
#include "stage/stage_figure.h"
#include "support.h"
#include "tabs/cycles_figure.h"
#include "tabs/history_figure.h"
#include "tabs/history_layout.h"

#include <faro/limits.h>

#include <QBuffer>
#include <QPainter>

#include <array>
#include <functional>
#include <numeric>
#include <utility>
#include <vector>

using namespace faro;
using namespace faro::test;
using namespace faro::ui;

namespace {

/// Returns whether `test` holds at any point of a fine grid over `area`.
bool holdsSomewhere(const QRect& area, const std::function<bool(QPoint)>& test)
{
    for (int y = area.top(); y <= area.bottom(); y += 3) {
        for (int x = area.left(); x <= area.right(); x += 5) {
            if (test({x, y}))
                return true;
        }
    }
    return false;
}

/// Words, rules and washes are nearly grey, and the accent is a lighter blue than the ramp's.
bool isCardColor(const QColor& color)
{
    const bool isOnRamp = color.green() < 0x30 && std::abs(color.red() + color.blue() - 268) < 8;
    return isOnRamp || color.rgb() == topPacketColor || color.rgb() == bottomPacketColor;
}

} // namespace

class TestFigures : public Test {
    Q_OBJECT

private Q_SLOTS:
    void historyShowsTheWayHome()
    {
        const QStringList ramp{"#122cf8", "#332ad7", "#5428b7", "#752696",
                               "#962576", "#b72355", "#d82135", "#f92015"};
        const QStringList rows{"12345678", "15263748", "13572468", "12345678"};
        const Frame frame = frameAt(Deck(8), {3});
        const HistoryFigure figure;
        const QImage image = render<HistoryFigure>(frame);
        const QRectF area = figure.zoomRange(frame, figureRoom).area;
        const HistoryLayout layout = historyLayout(frame, {figureRoom});
        for (int row = 0; row < 4; ++row) {
            for (int place = 0; place < 8; ++place) {
                const QPointF point(area.left() + area.width() * (place + 0.15) / 8,
                                    layout.rows[static_cast<std::size_t>(row)].stripe.center().y());
                const int card = rows[row][place].digitValue() - 1;
                QCOMPARE(image.pixelColor(point.toPoint()).name(), ramp[card]);
                QCOMPARE(figure.hitTest(point, frame, {figureRoom}).card, static_cast<Index>(card));
            }
        }
    }

    void anyDeckIsPaintedInAnyRoom_data()
    {
        QTest::addColumn<DeckSize>("size");
        for (const DeckSize size : std::initializer_list<DeckSize>{
                 2, 3, 52, 1020, 1'000'000'000'000'000'000, limits::countedDeck})
            QTest::newRow(std::to_string(size).c_str()) << size;
    }

    void anyDeckIsPaintedInAnyRoom()
    {
        QFETCH(DeckSize, size);
        const std::array<FigurePointer, 3> figures{std::make_shared<StageFigure>(),
                                                   std::make_shared<HistoryFigure>(),
                                                   std::make_shared<CyclesFigure>()};
        for (const QSizeF room : {QSizeF(120, 70), {120, 400}, {200, 110}, {290, 200}, {700, 70}}) {
            for (const double fraction : {0.0, 0.3, 0.6, 0.9}) {
                for (const FigurePointer& figure : figures) {
                    Frame frame = frameAt(Deck(size), {0, fraction});
                    frame.view.followed = fraction > 0.5 ? std::optional(size - 1) : std::nullopt;
                    const ZoomRange range = figure->zoomRange(frame, room);
                    const Viewport whole = figure->initialViewport(frame, room);
                    for (const Viewport& viewport :
                         {whole, whole.zoomed(range, 1e30, range.area.bottomRight())}) {
                        const QImage image = Picture{figure, frame, viewport}.image();
                        QCOMPARE(image.size(), room.toSize());
                        QVERIFY(colorCount(image) > 1);
                        const Hit hit = figure->hitTest(range.area.center(), frame, viewport);
                        QVERIFY(hit.card.value_or(0) < size);
                    }
                }
            }
        }
    }

    void anyDeckHasCardsToSeeAndToClick_data() { anyDeckIsPaintedInAnyRoom_data(); }

    void anyDeckHasCardsToSeeAndToClick()
    {
        QFETCH(DeckSize, size);
        const std::array<FigurePointer, 2> figures{std::make_shared<StageFigure>(),
                                                   std::make_shared<HistoryFigure>()};
        for (const QSize room : {QSize(290, 200), {700, 200}, {400, 500}}) {
            for (const double fraction : {0.0, 0.3, 0.6, 0.9}) {
                for (const FigurePointer& figure : figures) {
                    const Frame frame = frameAt(Deck(size), {0, fraction});
                    const ZoomRange range = figure->zoomRange(frame, room);
                    const Viewport whole = figure->initialViewport(frame, room);
                    for (const Viewport& viewport :
                         {whole, whole.zoomed(range, 1e30, range.area.center())}) {
                        const QImage image = Picture{figure, frame, viewport}.image();
                        // The cards of a dense deck cannot be clicked while they move.
                        QVERIFY(
                            holdsSomewhere(range.area.toRect() & image.rect(), [&](QPoint point) {
                                return isCardColor(image.pixelColor(point))
                                       && (fraction > 0
                                           || figure->hitTest(point, frame, viewport)
                                                      .card.value_or(size)
                                                  < size);
                            }));
                    }
                }
            }
        }
    }

    void theChordsOfWhyCanBeClicked()
    {
        const Frame frame = frameAt(Deck(8), {});
        QSet<Index> cards;
        QVERIFY(holdsSomewhere({{}, figureRoom}, [&](QPoint point) {
            if (const auto card = CyclesFigure().hitTest(point, frame, {figureRoom}).card)
                cards << *card;
            return cards.size() == 8;
        }));
    }

    void aLongCountLeavesTheTitleWholeOnANarrowStage()
    {
        const Deck deck(1'000'000'000'000'000'000);
        const Count home = frameAt(deck, {}).run.timeline()->lastStep();
        for (const auto& [at, title] :
             {std::pair(Playhead{home}, "✓ Back in order<"),
              std::pair(Playhead{home - 1, 0.01}, "Shuffle 9,746,383,860: cut<")}) {
            QBuffer svg;
            QVERIFY(svg.open(QIODevice::WriteOnly));
            ui::writeSvg(
                svg,
                {std::make_shared<const ui::StageFigure>(186), frameAt(deck, at), {{490, 300}}});
            VERIFY_CONTAINS(QString::fromUtf8(svg.data()), title);
        }
    }

    void aFigureMayReadAnyStep()
    {
        for (const char* routine : {"out", "out, cut 3", "riffle"}) {
            for (const bool remembers : {false, true}) {
                Frame frame = frameAt(Deck(8), {}, routine);
                if (remembers)
                    frame.run.rememberReads({});
                for (const int step : {2, 7, 2, 0})
                    QCOMPARE(frame.run.orderAt(step).cards(),
                             frame.run.timeline()->snapshotAt(step).cards());
                QCOMPARE(frame.run.cardsHomeAt(0), 8U);
                QCOMPARE(frame.run.orderAt(-5).size(), 8U);
                QCOMPARE(frame.run.transitionAfter(-5).size(), 8U);
            }
        }
    }

    void anyNumberOfPacketsPassInLanesOfTheirOwn()
    {
        const Band band = rowOf(12, {0, 100, 600, 80});
        const MoveProgress spread = progressAtEndOf(Move("out"), Phase::Kind::spread);
        const Motion motion(band, {20, 40, 0.9}, styleOf(Move("out")), spread, 12, false);
        for (const int packets : {2, 3, 4}) {
            double bottom = 0;
            for (int index = 0; index < packets; ++index) {
                const auto slot = static_cast<Index>(index);
                const QRectF box = motion.poseOf({slot, slot, {index, packets}}).box;
                QVERIFY(box.top() >= bottom && box.height() > 0);
                bottom = box.bottom();
            }
        }
    }

    void numbersForPeople()
    {
        QCOMPARE(numberText(1018), "1018");
        QCOMPARE(numberText(toCount(9746383860)), "9,746,383,860");
        QCOMPARE(numberText(Count("999960000000000000000000")), "≈ 1.000 × 10²⁴");
        QCOMPARE(ordinalText(1) + ordinalText(12) + ordinalText(23), "1st12th23rd");
    }
};

FARO_TEST(TestFigures)
#include "test_figures.moc"
