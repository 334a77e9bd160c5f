#include "display_text.h"
#include "stage/deck_painter.h"
#include "stage/stage_figure.h"
#include "support.h"
#include "tabs/history_figure.h"

#include <QPainter>

using namespace faro;
using namespace faro::test;
using namespace faro::ui;

namespace {

constexpr QSize room(1000, 400);

Frame frameAt(const Deck& deck, const Playhead& playhead, const char* routine = "out")
{
    const auto timeline = std::make_shared<const Timeline>(deck, parseRoutine(routine));
    return {.deck = deck,
            .routine = timeline->routine(),
            .timeline = timeline,
            .playhead = playhead,
            .step = playhead.step,
            .counter = playhead.step,
            .span = {0, 3}};
}

QImage render(const Figure& figure, const Frame& frame)
{
    QImage image(room, QImage::Format_RGB32);
    image.fill(frame.theme.panel);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    figure.paint(painter, frame, {room});
    return image;
}

QRectF boxOf(const Frame& frame, Card card)
{
    return DeckPainter(frame, StageFigure().grid(frame, {room})).boxOf(card);
}

} // namespace

class TestFigures : public Test {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { installEnglishPlurals(); }

    void stageShowsTheThreePictures()
    {
        const std::array<std::pair<double, std::array<Card, 6>>, 3> pictures{
            {{0.25, {0, 1, 2, 3, 4, 5}},
             {0.55, {0, 3, 1, 4, 2, 5}},
             {0.999999, {0, 3, 1, 4, 2, 5}}}};
        for (const auto& [fraction, leftToRight] : pictures) {
            const Frame frame = frameAt(Deck(6), {0, fraction});
            const QImage image = render(StageFigure(), frame);
            double left = 0;
            for (const Card card : leftToRight) {
                const QRectF box = boxOf(frame, card);
                QVERIFY(std::exchange(left, box.left()) < box.left());
                const QPointF body(box.center().x(), box.top() + 6);
                QCOMPARE(image.pixelColor(body.toPoint()).name(), card < 3 ? "#88ddff" : "#ffbb55");
            }
            const bool twoRows = boxOf(frame, 0).bottom() < boxOf(frame, 3).top();
            QCOMPARE(twoRows, fraction == 0.55);
        }
    }

    void historyShowsTheWayHome()
    {
        const QStringList ramp{"#122cf8", "#332ad7", "#5428b7", "#752696",
                               "#962576", "#b72355", "#d82135", "#f92015"};
        const QStringList rows{"12345678", "15263748", "13572468", "12345678"};
        const Frame frame = frameAt(Deck(8), {3});
        const HistoryFigure figure;
        const QImage image = render(figure, frame);
        const QRectF area = figure.zoomRange(frame, room).area;
        const double height = HistoryFigure::rowHeight(frame, room);
        for (int row = 0; row < 4; ++row) {
            for (int place = 0; place < 8; ++place) {
                const QPointF point(area.left() + area.width() * (place + 0.15) / 8,
                                    HistoryFigure::padding + height * (row + 0.5));
                const int card = rows[row][place].digitValue() - 1;
                QCOMPARE(image.pixelColor(point.toPoint()).name(), ramp[card]);
                QCOMPARE(figure.hitTest(point, frame, {room}).card, static_cast<Card>(card));
            }
        }
    }

    void everyCardIsOnStageOnceAndMovesSmoothly_data()
    {
        QTest::addColumn<QString>("move");
        QTest::addColumn<Position>("size");
        for (const Move& move : Move::all()) {
            const std::string name = toString(Routine({move}));
            for (const Position size : {7U, 52U, 101U, 1020U})
                QTest::addRow("%s on %u", name.c_str(), size)
                    << QString::fromStdString(name) << size;
        }
    }

    void everyCardIsOnStageOnceAndMovesSmoothly()
    {
        QFETCH(QString, move);
        QFETCH(Position, size);
        Frame frame = frameAt(Deck(size), {}, qPrintable(move));
        const StageGrid grid = StageFigure().grid(frame, {room});
        const QRectF stage = StageFigure().zoomRange(frame, room).area.adjusted(-1, -1, 1, 1);
        for (const double fraction : {0.0, 0.1, 0.25, 0.4, 0.55, 0.7, 0.9, 0.9999999}) {
            frame.playhead.fraction = fraction;
            const DeckPainter deck(frame, grid);
            for (Card card = 0; card < size; ++card) {
                const QRectF box = deck.boxOf(card);
                QVERIFY(!box.isEmpty() && stage.contains(box));
                const Position end =
                    frame.timeline->orderAt(fraction == 0 ? 0 : 1).positionOf(card);
                if (fraction == 0 || fraction > 0.99)
                    QVERIFY((box.topLeft() - grid.slot(end)).manhattanLength() < 0.5);
            }
        }
    }

    void zoomingFindsOneCardInAMillion()
    {
        Frame frame = frameAt(Deck(1'000'000), {1});
        frame.followed = 500'000;
        const StageFigure figure;
        const ZoomRange range = figure.zoomRange(frame, room);
        Viewport viewport{room};
        viewport = viewport.zoomed(range, 1e9, range.area.center());
        viewport =
            viewport.dragged(range, range.area.center() - *figure.locateFollowed(frame, viewport));
        QCOMPARE(figure.hitTest(*figure.locateFollowed(frame, viewport), frame, viewport).text,
                 "Card 500001, position 2");
    }

    void samplingShowsNoFalsePattern()
    {
        // After one shuffle the halves alternate, and any even stride would see only one of them.
        const Frame frame = frameAt(Deck(1'000'000), {1});
        const QImage image = render(StageFigure(), frame);
        const QPoint middle = StageFigure().zoomRange(frame, room).area.center().toPoint();
        const CellColors colors(frame.theme.ramp, 1'000'000);
        int fromTop = 0;
        for (int x = -300; x < 300; ++x)
            fromTop += qRed(image.pixel(middle + QPoint(x, 0))) < qRed(colors(500'000)) ? 1 : 0;
        QVERIFY2(fromTop > 250 && fromTop < 350, qPrintable(QString::number(fromTop)));
    }

    void numbersForPeople()
    {
        QCOMPARE(numberText(1018), "1018");
        QCOMPARE(numberText(9746383860), "9,746,383,860");
        QCOMPARE(numberText(Count("999960000000000000000000")), "≈ 1.000 × 10²⁴");
        QCOMPARE(ordinalText(1) + ordinalText(12) + ordinalText(23), "1st12th23rd");
    }
};

QTEST_MAIN(TestFigures)
#include "test_figures.moc"
