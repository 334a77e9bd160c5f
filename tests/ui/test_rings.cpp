#include "figures.h"
#include "stage/ring_layout.h"
#include "stage/stage_captions.h"
#include "stage/stage_figure.h"
#include "stage/stage_layout.h"
#include "views/figure_view.h"
#include "window_driver.h"

#include <faro/dials.h>

#include <QSlider>

#include <algorithm>
#include <numeric>

using namespace faro;
using namespace faro::test;
using namespace faro::ui;

namespace {

constexpr QSizeF ringsRoom(1340, 380);

Frame ringsAt(DeckSize size, const Playhead& moment, const QString& routine = "out")
{
    Frame frame = frameAt(Deck(size), moment, routine);
    frame.sharedMoment.inRings = 1;
    return frame;
}

/// Each dial as "period×rings".
QString dialsText(DeckSize size, std::size_t most = 20)
{
    QStringList words;
    for (const Dial& dial : dialsOf(Timeline(Deck(size), {}), most))
        words << text(dial.period) + "×"
                     + QString::number(dial.factor ? dial.factor->value() : dial.cycles);
    return words.join(' ');
}

bool hasColor(const QImage& image, const QColor& color)
{
    const std::span pixels(reinterpret_cast<const QRgb*>(image.constBits()),
                           static_cast<std::size_t>(image.sizeInBytes()) / sizeof(QRgb));
    return std::ranges::find(pixels, color.rgb()) != pixels.end();
}

/// The order after some out-shuffles, read from the feet of the painted cards.
void verifyPainted(const Shot& shot, const Band& band, int shuffles)
{
    std::vector<Index> cards(band.size);
    std::iota(cards.begin(), cards.end(), Index{0});
    for (int shuffle = 0; shuffle < shuffles; ++shuffle) {
        const std::vector<Index> before = cards;
        for (std::size_t i = 0; i < cards.size(); ++i)
            cards[i] = before[i / 2 + i % 2 * cards.size() / 2];
    }
    for (Index position = 0; position < band.size; ++position) {
        const QRectF box = band.boxOf(position);
        QCOMPARE(shot.at({box.center().x(), box.bottom() - 5}).rgb(),
                 rampColor({}, cards[position], band.size));
    }
}

} // namespace

/// The rings, two decks side by side, and the race of the turtle and the hare.
class TestRings : public WindowTest {
    Q_OBJECT

private Q_SLOTS:
    void cleanup() { clearStoredState(); }

    void dialsHaveTheKnownLengths()
    {
        QCOMPARE(dialsText(52), "8×6 2×1 1×2");
        QCOMPARE(dialsText(10'000), "300×22 100×33 30×2 10×3 6×1 2×1 1×2");
        QCOMPARE(dialsText(10'000, 3), "300×22 100×33 30×9");
        // 1093 is a Wieferich prime: 2 has the same order modulo its square.
        QCOMPARE(dialsText(1'194'650), "364×1194649");
        Count all = 1;
        for (const Dial& dial : dialsOf(Timeline(Deck(1'000'000'000'000'000'000), {}), 5))
            all = lcm(all, dial.period);
        QCOMPARE(text(all), "9746383860");
    }

    void theRingsHoldTheTrueCardsAtEveryStep_data()
    {
        QTest::addColumn<DeckSize>("size");
        QTest::addColumn<QString>("routine");
        for (const auto& [size, routine] :
             {std::pair(8, "out"), std::pair(52, "out"), std::pair(54, "in"), std::pair(100, "out"),
              std::pair(7, "anti-in"), std::pair(52, "monge"), std::pair(12, "out, cut 5")})
            QTest::addRow("%s on %d", routine, size)
                << static_cast<DeckSize>(size) << QString(routine);
    }

    void theRingsHoldTheTrueCardsAtEveryStep()
    {
        QFETCH(DeckSize, size);
        QFETCH(QString, routine);
        Frame frame = ringsAt(size, {}, routine);
        const QRectF area = stageLayout(frame, {ringsRoom}).table();
        const std::optional<RingLayout> layout = ringLayoutOf(frame, area);
        QVERIFY(layout.has_value());
        const std::vector<QRectF> places = cardsInRings(frame, *layout);
        const Permutation round = frame.routine().permutation(heldSize(size));
        Permutation order = Permutation::identity(heldSize(size));
        for (Count step = 0; step <= frame.run.timeline()->lastStep();
             step += frame.routine().length()) {
            frame.sharedMoment.pictured = {step};
            const Shot shot(std::make_shared<const StageFigure>(), frame, ringsRoom);
            for (Position place = 0; place < size; ++place) {
                const QRectF& box = places[place];
                QVERIFY(area.contains(box));
                QCOMPARE(shot.at({box.center().x(), box.bottom() - 2}).rgb(),
                         rampColor({}, order[place], size));
            }
            QCOMPARE(StageFigure().hitTest(places[1].center(), frame, {ringsRoom}).card, order[1]);
            order = order.then(round);
        }

        frame.sharedMoment.pictured = {0, 0.4};
        const std::vector<QRectF> moving = cardsInRings(frame, *layout);
        for (const QRectF& box : moving) {
            QCOMPARE(std::ranges::count_if(moving,
                                           [&](const QRectF& other) {
                                               return other.intersects(box.adjusted(1, 1, -1, -1));
                                           }),
                     1);
        }
    }

    void theRingsAreFirstAllGreenAtTheCycleCount()
    {
        for (const auto& [size, count] :
             {std::pair(8U, 3), std::pair(52U, 8), std::pair(100U, 30), std::pair(1024U, 10)}) {
            Frame frame = ringsAt(size, {});
            const QRectF area = stageLayout(frame, {ringsRoom}).table();
            for (int step = 0; step <= count; ++step) {
                frame.sharedMoment.pictured = {step};
                const QImage rings =
                    Shot(std::make_shared<const StageFigure>(), frame, ringsRoom).part(area);
                // A ring that is not home has some of its line in grey or in blue.
                QCOMPARE(hasColor(rings, frame.theme().rule)
                             || hasColor(rings, frame.theme().accent),
                         step < count);
                QCOMPARE(hasColor(rings, frame.theme().good), step > 0);
            }
        }
    }

    void theCardsFlyThereAndBack()
    {
        Driver faro;
        enter("Deck size", "52");
        const QImage row = faro.window.stage().image();
        faro.session.setView(&ui::ViewOptions::everyCard, true);
        faro.session.setView(&ui::ViewOptions::why, true);
        faro.pass(0.5);
        const double part = faro.window.stage().picture().frame.sharedMoment.inRings;
        QVERIFY(part > 0.2 && part < 0.8);
        faro.session.setView(&ui::ViewOptions::why, false);
        faro.pass(0.6);
        QVERIFY(!faro.session.clock().isTicking());
        QVERIFY(faro.window.stage().image() == row);
        faro.session.setView(&ui::ViewOptions::why, true);
        faro.pass(2);
        VERIFY_CONTAINS(find("Stage").accessibleDescription(),
                        "Rings of 8, 2 and 1 are all home together after 8 shuffles");
    }

    void ringsGoWhenTheyWouldTellOrHaveNoMeaning()
    {
        Driver faro;
        enter("Routine", "cut 3");
        for (const auto& change : std::array<std::function<void()>, 2>{
                 [&] { faro.choose("Hide Answer"); }, [] { enter("Routine", "riffle"); }}) {
            faro.session.setView(&ui::ViewOptions::why, true);
            faro.pass(2);
            QVERIFY(faro.window.stage().picture().frame.showsRings());
            change();
            faro.session.setView(&ui::ViewOptions::why, true);
            faro.pass(2);
            QVERIFY(!faro.session.view().why && !faro.window.stage().picture().frame.showsRings());
            faro.session.document().setView({});
        }
    }

    void comparedDecksAreBothRightAndEachStopsAtHome()
    {
        for (const auto& [upper, lower] : {std::pair(52U, 54U), std::pair(54U, 52U)}) {
            Driver faro;
            enter("Deck size", QString::number(upper));
            faro.session.document().setComparing(true);
            enter("Deck size", QString::number(lower));
            QCOMPARE(find<QSlider>("Scrubber").maximum(), 52);
            const Picture& stage = faro.window.stage().picture();
            for (int step = 1; step <= 11; ++step) {
                click("Next");
                faro.settle();
                const auto shuffles = [step](DeckSize size) {
                    return size == 52 ? std::min(step, 8) : step;
                };
                const Shot shot(stage.figure, stage.frame, stage.viewport.size);
                verifyPainted(shot,
                              pinnedLayout(stage.frame.ofPinned(), stage.viewport.size).whole.band,
                              shuffles(upper));
                verifyPainted(shot, stageLayout(stage.frame, stage.viewport).whole.band,
                              shuffles(lower));
                QCOMPARE(text(faro.session.playback().step()), QString::number(shuffles(lower)));
            }
            click("Shuffle");
            faro.settle();
            QCOMPARE(comparedTitle(stage.frame, progressOf(stage.frame)),
                     QString("✓ %1 cards · Out-shuffle: back in order after %2")
                         .arg(lower)
                         .arg(lower == 52 ? 8 : 52));
            faro.session.document().setComparing(false);
            QVERIFY(!stage.frame.pinned);
            QCOMPARE(find<QSlider>("Scrubber").value(), lower == 52 ? 8 : 52);
        }
    }

    void aHiddenAnswerWaitsForBothDecks()
    {
        Driver faro({}, ui::ViewOptions{.hideAnswer = true});
        enter("Deck size", "12");
        faro.session.document().setComparing(true);
        enter("Deck size", "8");
        for (int step = 1; step <= 10; ++step) {
            QVERIFY(faro.session.playback().hasSecret());
            QVERIFY(!find("Stage").accessibleDescription().contains("of 10"));
            click("Next");
            faro.settle();
        }
        QVERIFY(!faro.session.playback().hasSecret());
    }

    void theTurtleAndTheHareHopAClickAtATime()
    {
        Driver faro({}, ui::ViewOptions{.turtleAndHare = true});
        faro.pasteList("1 2 3 4 a b c d");
        pick("Step by", "Card");
        const Picture& stage = faro.window.stage().picture();
        const QRectF cards = stageLayout(stage.frame, stage.viewport).whole.band.box;
        const QImage untouched = Shot(stage.figure, stage.frame, stage.viewport.size).part(cards);
        for (const char* caption :
             {"Hop 1: the turtle goes to 2, and the hare to 3.",
              "Hop 2: the turtle goes to 3, and the hare to a.",
              "Hop 3: the turtle goes to 4, and the hare to c.",
              "The hare is past the end, so the turtle has found the middle. Cut there."}) {
            click("Next");
            faro.pass(0.2);
            QVERIFY(Shot(stage.figure, stage.frame, stage.viewport.size).part(cards) == untouched);
            faro.settle();
            QCOMPARE(stageCaption(stage.frame, progressOf(stage.frame)), caption);
        }
    }
};

FARO_TEST(TestRings)
#include "test_rings.moc"
