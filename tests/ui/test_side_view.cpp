#include "figures.h"
#include "playback.h"
#include "stage/stage_figure.h"
#include "stage/teeth.h"
#include "support.h"
#include "tabs/history_figure.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>
#include <set>

using namespace faro;
using namespace faro::test;
using namespace faro::ui;

namespace {

constexpr DeckSize hugeDeck = 1'000'000'000'000'000'000;

QImage sideViewOf(const Frame& frame)
{
    return Shot(std::make_shared<const StageFigure>(), frame)
        .part(stageLayout(frame, {figureRoom}).whole.band.box.adjusted(0, 1, 0, -1));
}

QImage shrunk(const QImage& image, QSize size)
{
    return image.scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
}

/// The mean difference of a channel, from 0 to 255.
double differenceOf(const QImage& a, const QImage& b)
{
    double sum = 0;
    for (int y = 0; y < a.height(); ++y) {
        for (int x = 0; x < a.width(); ++x) {
            for (const auto channel : std::array<int (*)(QRgb), 3>{qRed, qGreen, qBlue})
                sum += std::abs(channel(a.pixel(x, y)) - channel(b.pixel(x, y)));
        }
    }
    return sum / (3.0 * a.width() * a.height());
}

/// How far the side view is from being `copies` copies of the starting picture.
double distanceFromCopies(DeckSize size, const Count& step, int copies)
{
    const QSize small(60, 12);
    const QImage start = shrunk(sideViewOf(frameAt(Deck(size), {})), small);
    const QImage all =
        shrunk(sideViewOf(frameAt(Deck(size), {step})), {small.width() * copies, small.height()});
    double worst = 0;
    for (int copy = 0; copy < copies; ++copy)
        worst = std::max(worst, differenceOf(all.copy({{copy * small.width(), 0}, small}), start));
    return worst;
}

std::vector<double> outShuffledByHand(std::size_t size, int times)
{
    std::vector<double> cards(size);
    std::iota(cards.begin(), cards.end(), 0.0);
    for (int time = 0; time < times; ++time) {
        const std::vector<double> before = cards;
        for (std::size_t i = 0; i < size; ++i)
            cards[i] = before[i / 2 + i % 2 * size / 2];
    }
    return cards;
}

/// Where a colour lies on the ramp from #122CF8 to #F92015, from 0 to 1.
double placeOnRamp(QRgb color)
{
    return (qRed(color) - 0x12) / double{0xF9 - 0x12};
}

Teeth teethAt(const Frame& frame)
{
    const StageLayout layout = stageLayout(frame, {figureRoom});
    return teethOf(frame, progressOf(frame), layout.whole, layout.deck);
}

/// Relative luminance, as WCAG defines it.
double luminanceOf(QRgb color)
{
    const auto linear = [](int level) { return std::pow((level / 255.0 + 0.055) / 1.055, 2.4); };
    return 0.2126 * linear(qRed(color)) + 0.7152 * linear(qGreen(color))
           + 0.0722 * linear(qBlue(color));
}

/// Counts the times that the luminance of one place turns round. As in WCAG, a turn is a change of
/// 0.1 or more whose darker end is below 0.8.
class FlashMeter {
public:
    void see(double seconds, double luminance)
    {
        if (m_extreme < 0 || (luminance - m_extreme) * m_direction > 0) {
            m_extreme = luminance;
        } else if (std::abs(luminance - m_extreme) >= 0.1 && std::min(luminance, m_extreme) < 0.8) {
            m_direction = luminance > m_extreme ? 1 : -1;
            m_extreme = luminance;
            m_turns.push_back(seconds);
        }
    }

    /// A flash is two turns.
    double mostInASecond() const
    {
        std::ptrdiff_t most = 0;
        for (auto turn = m_turns.begin(); turn != m_turns.end(); ++turn)
            most = std::max(most, std::ranges::lower_bound(m_turns, *turn + 1) - turn);
        return static_cast<double>(most) / 2;
    }

private:
    double m_extreme = -1;
    double m_direction = 0;
    std::vector<double> m_turns;
};

} // namespace

class TestSideView : public Test {
    Q_OBJECT

private Q_SLOTS:
    void theWordComesBackInCopies_data()
    {
        QTest::addColumn<DeckSize>("size");
        for (const DeckSize size : std::array<DeckSize, 5>{1020, 1024, 10'000, 1'000'000, hugeDeck})
            QTest::newRow(qPrintable(QString::number(size))) << size;
    }

    void theWordComesBackInCopies()
    {
        QFETCH(DeckSize, size);
        const Count home = frameAt(Deck(size), {}).run.end();
        QVERIFY(distanceFromCopies(size, home - 1, 2) < 4);
        QVERIFY(distanceFromCopies(size, home - 2, 4) < 6);
        QVERIFY(distanceFromCopies(size, home - 3, 8) < 18);
        QVERIFY(distanceFromCopies(size, home - 3, 4) > 30);
    }

    void threePilesBringThreeCopies()
    {
        const Frame home = frameAt(Deck(999'999'999'999), {}, "out piles 3");
        Frame before = home;
        before.sharedMoment.pictured = {home.run.end() - 1};
        const QImage thirds = shrunk(sideViewOf(before), {180, 12});
        for (const int left : {0, 60, 120})
            QVERIFY(differenceOf(thirds.copy(left, 0, 60, 12), shrunk(sideViewOf(home), {60, 12}))
                    < 5);
    }

    void eachColumnHasTheColourOfItsTrueCards()
    {
        for (const std::size_t size : {100U, 1020U, 10'000U, 1'000'000U}) {
            for (const int shuffles : {0, 1, 3}) {
                const std::vector<double> cards = outShuffledByHand(size, shuffles);
                const QImage image = sideViewOf(frameAt(Deck(size), {shuffles}));
                // Each stretch is whole turns of the eighths that three shuffles weave together.
                const std::size_t run = size == 100 ? 1 : size / 80 * 8 / (size > 2000 ? 5 : 1);
                const double pitch = image.width() / static_cast<double>(size);
                for (std::size_t first = 0; first + run <= size; first += run) {
                    const auto stretch = std::span(cards).subspan(first, run);
                    const double mean = std::reduce(stretch.begin(), stretch.end())
                                        / static_cast<double>(run * (size - 1));
                    const int left = qRound(static_cast<double>(first) * pitch) + 2;
                    const int right = qRound(static_cast<double>(first + run) * pitch) - 2;
                    double painted = 0;
                    for (int x = left; x < right; ++x)
                        painted += placeOnRamp(image.pixel(x, 1)) / (right - left);
                    QVERIFY2(std::abs(painted - mean) < 0.03,
                             qPrintable(QString("%1 %2 %3").arg(size).arg(shuffles).arg(first)));
                }
            }
        }
    }

    void aColumnOfAHugeDeckIsTheMeanOfBothHalves()
    {
        const QImage image = sideViewOf(frameAt(Deck(hugeDeck), {1}));
        for (int x = 0; x < image.width(); ++x)
            QVERIFY(std::abs(placeOnRamp(image.pixel(x, 1)) - (0.25 + 0.5 * x / image.width()))
                    < 0.01);
    }

    void samplingShowsNoFalsePattern()
    {
        // Each column holds whole copies of the deck, and evenly spaced samples would miss most.
        for (const int shuffles : {6, 8, 10}) {
            const QImage image = shrunk(sideViewOf(frameAt(Deck(1 << 20), {shuffles})), {10, 20});
            for (int x = 0; x < image.width(); ++x)
                QVERIFY(std::abs(placeOnRamp(image.pixel(x, 0)) - 0.5) < 0.04);
        }
    }

    void theUserChoosesTheWord()
    {
        Frame frame = frameAt(Deck(1020), {});
        const auto inkedColumns = [&frame](const QString& word) {
            frame.view.edgeWord = word;
            const QImage image = sideViewOf(frame);
            int runs = 0;
            for (int x = 1, y = image.height() / 2; x < image.width(); ++x)
                runs += qGreen(image.pixel(x, y)) > 200 && qGreen(image.pixel(x - 1, y)) <= 200;
            return runs;
        };
        QCOMPARE(inkedColumns("O"), 2);
        QCOMPARE(inkedColumns("OOO"), 6);
        QCOMPARE(inkedColumns(""), 0);
        QCOMPARE(inkedColumns(" "), 0);
    }

    void theHalvesOpenAsCombsAndMesh()
    {
        for (const DeckSize size : std::array<DeckSize, 5>{100, 1020, 1021, 10'000, hugeDeck}) {
            for (const bool isIn : {false, true}) {
                const Frame spread = frameAt(Deck(size), {0, 0.55}, isIn ? "in" : "out");
                Frame woven = spread;
                woven.sharedMoment.pictured = {1};
                woven.sharedMoment.keepsPacketColorsBefore = true;
                const Shot apart(std::make_shared<const StageFigure>(), spread);
                const Shot meshed(std::make_shared<const StageFigure>(), woven);
                const auto [band, teeth] = teethAt(spread);
                QVERIFY(band.pitch() >= 6);
                for (const Tooth& tooth : teeth) {
                    const QRectF& box = tooth.pose.box;
                    const bool isTop = (tooth.path.toSlot % 2 == 0) != isIn;
                    const QString color = isTop ? "#88ddff" : "#ffbb55";
                    const double x = box.center().x();
                    const double mirrored = 2 * band.box.center().y() - box.center().y();
                    QCOMPARE(box.bottom() < band.box.center().y(), isTop);
                    QCOMPARE(apart.at({x, box.top() + 2}).name(), color);
                    QCOMPARE(apart.at({x, mirrored}).name(), "#ffffff");
                    QCOMPARE(meshed.at({x, band.box.top() + 2}).name(), color);
                }
            }
        }
    }

    void everyMoveStartsAndEndsOnTheTruePicture()
    {
        for (const Move& move : Move::catalogue()) {
            const QString routine = QString::fromStdString(toString(move));
            for (const QString& way :
                 move.isRandom() ? QStringList{""} : QStringList{"", "inverse "}) {
                Frame frame = frameAt(Deck(600), {}, way + routine);
                const auto pictureAt = [&frame](const Playhead& moment) {
                    frame.sharedMoment.pictured = moment;
                    return shrunk(sideViewOf(frame), {100, 10});
                };
                QVERIFY2(differenceOf(pictureAt({0}), pictureAt({0, 1e-5})) < 1
                             && differenceOf(pictureAt({0, 1 - 1e-5}), pictureAt({1})) < 1,
                         qPrintable(way + routine));
                frame.sharedMoment.pictured = {0, 0.5};
                const auto [band, teeth] = teethAt(frame);
                std::set<Index> from;
                std::set<Index> to;
                for (const Tooth& tooth : teeth) {
                    from.insert(tooth.path.fromSlot);
                    to.insert(tooth.path.toSlot);
                }
                QVERIFY(from.size() == band.size && from == to);
            }
        }
    }

    void evenTheSmallestPacketIsSeen()
    {
        const Frame frame = frameAt(Deck(200'000), {0, 0.25}, "cut 5");
        const Teeth cut = teethAt(frame);
        const auto top = std::ranges::find(cut.teeth, topHalf,
                                           [](const Tooth& tooth) { return tooth.path.packet; });
        QVERIFY(top != cut.teeth.end() && top->pose.box.width() >= 6);
        QCOMPARE(top->path.toSlot, cut.band.size - 1);
    }

    void combsNeverPassThroughEachOther()
    {
        Frame frame = frameAt(Deck(1020), {});
        for (int percent = 26; percent <= 55; ++percent) {
            frame.sharedMoment.pictured.fraction = percent / 100.0;
            std::array<QRectF, 2> packets;
            for (const Tooth& tooth : teethAt(frame).teeth)
                packets.at(tooth.path.packet == topHalf ? 0 : 1) |= tooth.pose.box;
            QVERIFY(!packets[0].intersects(packets[1]));
        }
    }

    void autoRestsOnEachPictureOfTheWayHome()
    {
        for (const DeckSize size : std::array<DeckSize, 4>{100, 1024, 10'000, hugeDeck}) {
            Seconds now{};
            Clock clock([&now] { return now; });
            Playback playback(clock);
            const Run run = Run::of({Deck(size)});
            playback.show(run, {}, {}, Stop{});
            std::map<Count, double> rests;
            for (playback.togglePlay(); playback.isPlaying(); clock.tick()) {
                if (const Playhead& drawn = playback.drawnPlayhead(); drawn.fraction == 0)
                    rests[run.end() - drawn.step] += 0.01;
                now += std::chrono::milliseconds(10);
            }
            for (const int left : {4, 3, 2, 1})
                QVERIFY(rests[left] > 0.98);
            QVERIFY(now.count() < 30);
        }
    }

    void nothingFlashesMoreThanThreeTimesASecond_data()
    {
        QTest::addColumn<DeckSize>("size");
        QTest::addColumn<double>("speed");
        QTest::newRow("1020 at Auto") << DeckSize{1020} << 0.0;
        QTest::newRow("52 at 3.3×, the fastest that is animated") << DeckSize{52} << 3.3;
        QTest::newRow("52 at 4×") << DeckSize{52} << 4.0;
        QTest::newRow("100 at 16×") << DeckSize{100} << 16.0;
    }

    void nothingFlashesMoreThanThreeTimesASecond()
    {
        QFETCH(DeckSize, size);
        QFETCH(double, speed);
        Seconds now{};
        Clock clock([&now] { return now; });
        Playback playback(clock);
        Frame frame = frameAt(Deck(size), {});
        playback.show(frame.run, {}, {}, Stop{});
        playback.setSpeed(speed > 0 ? std::optional(speed) : std::nullopt);
        const QSizeF room(776, 296);
        const StageLayout layout = stageLayout(frame, {room});
        std::array<FlashMeter, 8> meters;
        QImage patches;
        for (playback.togglePlay(); playback.isPlaying(); clock.tick()) {
            if (std::exchange(frame.sharedMoment.pictured, playback.drawnPlayhead())
                    != playback.drawnPlayhead()
                || patches.isNull())
                patches = shrunk(Shot(std::make_shared<const StageFigure>(), frame, room)
                                     .part(layout.deck | layout.closeUpPanel),
                                 {4, 2});
            for (int patch = 0; FlashMeter & meter : meters) {
                meter.see(now.count(), luminanceOf(patches.pixel(patch % 4, patch / 4)));
                ++patch;
            }
            now += std::chrono::milliseconds(50);
        }
        double most = 0;
        for (const FlashMeter& meter : meters)
            most = std::max(most, meter.mostInASecond());
        QVERIFY2(most <= 3, qPrintable(QString::number(most)));
        QVERIFY(speed >= 4 || most > 0);
    }

    void historyHasNoWord()
    {
        Frame frame = frameAt(Deck(1020), {});
        const auto history = std::make_shared<const HistoryFigure>();
        const auto stage = std::make_shared<const StageFigure>();
        const QRectF whole({}, figureRoom);
        const Shot rows(history, frame);
        const Shot deck(stage, frame);
        frame.view.edgeWord.clear();
        QVERIFY(Shot(history, frame).part(whole) == rows.part(whole));
        QVERIFY(Shot(stage, frame).part(whole) != deck.part(whole));
    }
};

FARO_TEST(TestSideView)
#include "test_side_view.moc"
