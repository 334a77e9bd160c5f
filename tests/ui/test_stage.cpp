#include "figures.h"
#include "move_text.h"
#include "playback.h"
#include "stage/close_up.h"
#include "stage/followed_card.h"
#include "stage/stage_captions.h"
#include "stage/stage_figure.h"
#include "support.h"
#include "translations.h"

#include <faro/stacks.h>

#include <cmath>
#include <deque>
#include <map>
#include <numeric>
#include <set>

using namespace faro;
using namespace faro::test;
using namespace faro::ui;

namespace {

constexpr DeckSize quintillion = 1'000'000'000'000'000'000;

using Cards = std::multimap<Index, PlacedCard>;

Cards wholeDeckOf(const Frame& frame)
{
    Cards cards;
    for (const PlacedCard& placed :
         WholeDeck(frame, progressOf(frame), stageLayout(frame, {figureRoom}).whole)
             .cardsBetween(0, figureRoom.width()))
        cards.emplace(placed.card, placed);
    return cards;
}

/// The cards that can be read: the close-up's, if there is one.
Cards readableCardsOf(const Frame& frame)
{
    const StageLayout layout = stageLayout(frame, {figureRoom});
    if (!layout.closeUp)
        return wholeDeckOf(frame);
    Cards cards;
    for (const PlacedCard& placed : closeUpOf(frame, progressOf(frame), layout).cards) {
        if (placed.pose.box.intersects(layout.closeUpPanel))
            cards.emplace(placed.card, placed);
    }
    return cards;
}

std::vector<PlacedCard> fromTheLeft(const Cards& cards)
{
    std::vector<PlacedCard> sorted;
    for (const auto& [card, placed] : cards)
        sorted.push_back(placed);
    std::ranges::sort(sorted, {}, [](const PlacedCard& placed) { return placed.pose.box.left(); });
    return sorted;
}

/// Above the label.
QString colorOf(const Shot& shot, const PlacedCard& placed)
{
    return shot.at({placed.inSight().center().x(), placed.pose.box.top() + 2.5}).name();
}

Shot stageShot(const Frame& frame)
{
    return {std::make_shared<const StageFigure>(), frame};
}

Frame wovenFrame(const Deck& deck, const Count& step = 1)
{
    Frame frame = frameAt(deck, {step});
    frame.sharedMoment.keepsPacketColorsBefore = true;
    return frame;
}

void addSizes()
{
    QTest::addColumn<DeckSize>("size");
    for (const DeckSize size :
         std::array<DeckSize, 11>{2, 7, 8, 24, 52, 54, 100, 1020, 10'000, 1'000'000, quintillion})
        QTest::newRow(qPrintable(QString::number(size))) << size;
}

} // namespace

class TestStage : public Test {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { installTranslations(); }

    void homeIsTheStartingPicture_data() { addSizes(); }
    void homeIsTheStartingPicture()
    {
        QFETCH(DeckSize, size);
        const Frame start = frameAt(Deck(size), {});
        const StageLayout layout = stageLayout(start, {figureRoom});
        const auto cardsAt = [&](const Count& step) {
            return stageShot(frameAt(Deck(size), {step})).part(layout.deck | layout.closeUpPanel);
        };
        QVERIFY(cardsAt(start.run.timeline()->lastStep()) == cardsAt(0));
        QVERIFY(size == 2 || cardsAt(start.run.timeline()->lastStep() - 1) != cardsAt(0));
        const std::vector<PlacedCard> cards = fromTheLeft(readableCardsOf(start));
        QCOMPARE(colorOf(stageShot(start), cards.front()), "#122cf8");
    }

    void theCutPartsThePackets_data() { addSizes(); }
    void theCutPartsThePackets()
    {
        QFETCH(DeckSize, size);
        const Frame frame = frameAt(Deck(size), {0, 0.25});
        const Shot image = stageShot(frame);
        std::array<QRectF, 2> packets;
        for (const auto& [card, placed] : readableCardsOf(frame))
            packets.at(card < size - size / 2 ? 0 : 1) |= placed.pose.box;
        QVERIFY(packets[1].left() - packets[0].right() > 15);
        QVERIFY(qGray(image.at(packets[0].topRight() + QPointF(12, 3)).rgb()) > 240);
        for (const auto& [card, placed] : readableCardsOf(frame))
            QCOMPARE(colorOf(image, placed), card < size - size / 2 ? "#88ddff" : "#ffbb55");
    }

    void thePacketsSizesStandOverThePackets()
    {
        const auto rightHalfIsBlank = [](const QString& routine) {
            const Frame frame = frameAt(Deck(1020), {0, 0.25}, routine);
            const QRectF deck = stageLayout(frame, {figureRoom}).whole.band.box;
            const QImage half = render<StageFigure>(frame).copy(
                QRectF(deck.center().x(), deck.top() - 16, deck.width() / 2, 12).toRect());
            QImage blank = half;
            blank.fill(half.pixel(0, 0));
            return half == blank;
        };
        QVERIFY(!rightHalfIsBlank("out"));
        QVERIFY(rightHalfIsBlank("top 300 out"));
    }

    void eachCardStandsOverItsGap_data() { addSizes(); }
    void eachCardStandsOverItsGap()
    {
        QFETCH(DeckSize, size);
        const std::vector<PlacedCard> spread =
            fromTheLeft(readableCardsOf(frameAt(Deck(size), {0, 0.55})));
        const std::vector<PlacedCard> woven = fromTheLeft(readableCardsOf(wovenFrame(Deck(size))));
        const Shot image = stageShot(wovenFrame(Deck(size)));
        QCOMPARE(spread.size(), woven.size());
        for (std::size_t i = 0; i < spread.size(); ++i) {
            QCOMPARE(spread[i].card, i / 2 + (i % 2 == 0 ? 0 : size - size / 2));
            QCOMPARE(woven[i].card, spread[i].card);
            // Like bricks: whole and apart in each lane.
            QVERIFY(i < 2 || spread[i].pose.box.left() > spread[i - 2].pose.box.right());
            QCOMPARE(spread[i].covered, 0);
            QVERIFY(std::abs(spread[i].pose.box.left() - woven[i].pose.box.left()) < 0.5);
            QCOMPARE(spread[i].pose.box.bottom() < spread[1].pose.box.top(), i % 2 == 0);
            QCOMPARE(colorOf(image, woven[i]), i % 2 == 0 ? "#88ddff" : "#ffbb55");
        }
    }

    void everyCardIsOnStageOnceAndMovesSmoothly_data()
    {
        QTest::addColumn<QString>("move");
        QTest::addColumn<DeckSize>("size");
        for (const Move& move : Move::catalogue()) {
            // Cards that are searched for, swapped or put under take turns, so many go too fast to
            // follow.
            for (const DeckSize size : {7U, 52U, 101U}) {
                if (size == 7
                    || (styleOf(move).style != Style::search && styleOf(move).style != Style::swaps
                        && styleOf(move, size).style != Style::downUnder))
                    QTest::addRow("%s on %d", toString(move).c_str(), static_cast<int>(size))
                        << QString::fromStdString(toString(move.adaptedTo(size))) << size;
            }
        }
    }

    void everyCardIsOnStageOnceAndMovesSmoothly()
    {
        QFETCH(QString, move);
        QFETCH(DeckSize, size);
        Frame frame = frameAt(Deck(size), {}, move);
        const QRectF stage = stageLayout(frame, {figureRoom}).deck.adjusted(-1, -1, 1, 1);
        const int frames = move.startsWith("josephus") ? 600 : 400; // It takes half as long again.
        Cards last = wholeDeckOf(frame);
        for (int tick = 1; tick <= frames; ++tick) {
            frame.sharedMoment.pictured = {tick / frames,
                                           tick % frames / static_cast<double>(frames)};
            const Cards cards = wholeDeckOf(frame);
            QCOMPARE(cards.size(), size);
            for (Index card = 0; card < size; ++card) {
                QCOMPARE(cards.count(card), 1U);
                const QRectF box = cards.find(card)->second.pose.box;
                QVERIFY(stage.contains(box));
                QVERIFY(QLineF(box.center(), last.find(card)->second.pose.box.center()).length()
                        < 80);
            }
            last = cards;
        }
    }

    /// A card of the close-up may come and go only across the edge of its panel.
    void cardsNeverOverlapOrJump_data()
    {
        QTest::addColumn<QString>("move");
        QTest::addColumn<DeckSize>("size");
        for (const QString move :
             {"out", "in", "anti-out", "anti-in", "cut 3", "weave-in 3", "riffle"}) {
            for (const DeckSize size : {9U, 52U, 1020U})
                QTest::addRow("%s on %d", qPrintable(move), static_cast<int>(size)) << move << size;
        }
    }

    void cardsNeverOverlapOrJump()
    {
        QFETCH(QString, move);
        QFETCH(DeckSize, size);
        Frame frame = frameAt(Deck(size), {}, move);
        frame.view.followed = size / 3;
        const QRectF panel = stageLayout(frame, {figureRoom}).closeUpPanel;
        QCOMPARE(panel.isEmpty(), size < 100);
        Cards last = readableCardsOf(frame);
        constexpr int frames = 600;
        for (int tick = 1; tick <= frames; ++tick) {
            frame.sharedMoment.pictured = {tick / frames, tick % frames / double{frames}};
            const Cards cards = readableCardsOf(frame);
            QVERIFY(cards.contains(size / 3));
            for (const auto& [card, placed] : cards) {
                // In a ribbon, each card keeps room for its index.
                const QRectF& box = placed.pose.box;
                const QRectF kept = size == 52 ? QRectF(box.topLeft(), QSizeF(11, 20)) : box;
                for (const auto& [other, neighbour] : cards)
                    QVERIFY(other == card || neighbour.pose.box.left() < box.left()
                            || !kept.intersects(neighbour.pose.box));
                const auto before = last.find(card);
                QVERIFY(before == last.end()
                            ? !panel.contains(box)
                            : QLineF(box.center(), before->second.pose.box.center()).length() < 80);
            }
            for (const auto& [card, placed] : last)
                QVERIFY(cards.contains(card) || !panel.contains(placed.pose.box));
            last = cards;
        }
    }

    void dealtCardsGoAlongAClearLane()
    {
        for (const char* move : {"run 3", "reverse", "reverse 6", "overhand", "down-under",
                                 "under-down", "top 5 under-down", "inverse run 3"}) {
            Frame frame = frameAt(Deck(9), {}, move);
            for (int tick = 1; tick < 600; ++tick) {
                frame.sharedMoment.pictured.fraction = tick / 600.0;
                const Cards cards = wholeDeckOf(frame);
                for (const auto& [card, placed] : cards) {
                    for (const auto& [other, neighbour] : cards)
                        QVERIFY2(other == card || !placed.pose.box.intersects(neighbour.pose.box),
                                 move);
                }
            }
        }
    }

    void aCardThatGoesUnderJoinsTheEndOfTheHand()
    {
        for (const auto& [size, count] :
             std::array<std::pair<DeckSize, DeckSize>, 3>{{{8, 2}, {52, 2}, {9, 4}}}) {
            Frame frame = frameAt(Deck(size), {}, count == 2 ? "under-down" : "josephus 4");
            const Phase dealing = phasesOf(frame.run.moveAfter(0)).at(1);
            const double middle = stageLayout(frame, {figureRoom}).whole.band.box.center().y();
            std::deque<Index> hand(size);
            std::iota(hand.begin(), hand.end(), Index{0});
            for (DeckSize taken = 1; taken < count * size; ++taken) {
                if (taken % count > 0)
                    hand.push_back(hand.front());
                hand.pop_front();
                frame.sharedMoment.pictured.fraction =
                    std::lerp(dealing.begin, dealing.end,
                              static_cast<double>(taken) / static_cast<double>(count * size));
                std::deque<Index> shown;
                for (const PlacedCard& placed : fromTheLeft(wholeDeckOf(frame))) {
                    if (placed.pose.box.center().y() < middle)
                        shown.push_back(placed.card);
                }
                QVERIFY(shown == hand);
            }
        }
    }

    void anInverseDealIsTheDealPlayedBackwards()
    {
        for (const QString move : {"deal 2 each 3", "deal 4", "run 3", "monge", "milk",
                                   "under-down", "top 6 down-under"}) {
            for (int percent = 1; percent < 100; ++percent) {
                const Frame forwards = frameAt(Deck(9), {0, percent / 100.0}, move);
                const Cards dealt = wholeDeckOf(forwards);
                const Snapshot result = forwards.run.timeline()->snapshotAt(1);
                for (const auto& [position, placed] :
                     wholeDeckOf(frameAt(Deck(9), {0, 1 - percent / 100.0}, "inverse " + move))) {
                    const QRectF box = dealt.find(result.cardAt(position))->second.pose.box;
                    QVERIFY2(QLineF(box.center(), placed.pose.box.center()).length() < 0.01,
                             qPrintable(move));
                }
            }
        }
    }

    void aCaptionNamesOnlyTheNumbersThatWereGiven()
    {
        const auto caption = [](const char* move) {
            return moveCaption(parseRoutine(move).moves().front());
        };
        QCOMPARE(caption("weave 3"), "A packet of 3 is woven into the top of the rest.");
        VERIFY_CONTAINS(caption("weave 3 skip 2"), "beneath its first 2.");
        QCOMPARE(caption("move 2 to 7"), "The card at 2 is drawn out, and put back at 7.");
        VERIFY_CONTAINS(caption("move 1..3 to 5"), "cards from 1 to 3");
        VERIFY_CONTAINS(caption("deal 2 each 3"), "2 piles of 3");
        VERIFY_CONTAINS(caption("inverse top 6 out"), "backwards, on the top 6 alone");
    }

    void aRibbonHasRealCardsAndThePacketsEndInWholeOnes()
    {
        for (const QSizeF room : {QSizeF(776, 296), QSizeF(1340, 330)}) {
            for (const DeckSize size : {24U, 52U, 54U}) {
                const Frame frame = frameAt(Deck(size), {0, 0.25});
                const Track track = stageLayout(frame, {room}).whole;
                QVERIFY(track.look == DeckLook::ribbon);
                for (const PlacedCard& placed :
                     WholeDeck(frame, progressOf(frame), track).cardsBetween(0, room.width())) {
                    const QRectF& box = placed.pose.box;
                    // It is neither a stick nor on its side.
                    QVERIFY(box.height() > box.width() && box.height() < 2.2 * box.width());
                    QCOMPARE(placed.covered == 0, (placed.card + 1) % (size / 2) == 0);
                    QVERIFY(box.left() >= 0 && box.right() <= room.width());
                }
            }
        }
    }

    void theGapsOfTheSpreadArePaintedAtFiftyTwo()
    {
        const Frame frame = frameAt(Deck(52), {0, 0.55});
        const Shot shot = stageShot(frame);
        const std::vector<PlacedCard> cards = fromTheLeft(wholeDeckOf(frame));
        for (std::size_t i = 0; i < cards.size(); ++i) {
            const QRectF& box = cards[i].pose.box;
            QCOMPARE(colorOf(shot, cards[i]), i % 2 == 0 ? "#88ddff" : "#ffbb55");
            if (i + 2 < cards.size())
                QVERIFY(qGray(shot.at({(box.right() + cards[i + 2].pose.box.left()) / 2,
                                       box.center().y()})
                                  .rgb())
                        > 235);
        }
    }

    void eachPileHasItsOwnColourLaneAndGap()
    {
        for (const auto& [size, piles] :
             {std::pair(9U, 3U), std::pair(51U, 3U), std::pair(52U, 4U), std::pair(52U, 13U)}) {
            const QString routine = QString("out piles %1").arg(piles);
            const Frame cut = frameAt(Deck(size), {0, 0.25}, routine);
            const Shot shot = stageShot(cut);
            std::set<QString> colors;
            std::vector<QRectF> parted(piles);
            std::vector<QRectF> lanes(piles);
            for (const auto& [card, placed] : wholeDeckOf(cut)) {
                colors.insert(colorOf(shot, placed));
                parted.at(card / (size / piles)) |= placed.pose.box;
            }
            for (const auto& [card, placed] : wholeDeckOf(frameAt(Deck(size), {0, 0.55}, routine)))
                lanes.at(card / (size / piles)) |= placed.pose.box;
            QCOMPARE(colors.size(), piles);
            for (std::size_t pile = 1; pile < piles; ++pile) {
                QVERIFY(parted[pile].left() - parted[pile - 1].right() > 5);
                // More than three piles overlap in steps, since their cards keep their size.
                QVERIFY(lanes[pile].top()
                        > (piles == 3 ? lanes[pile - 1].bottom() : lanes[pile - 1].top()));
            }
        }
    }

    void aTrailNeverCrossesACard()
    {
        Frame frame = frameAt(Deck(52), {});
        for (int percent = 0; percent < 100; percent += 4) {
            frame.sharedMoment.pictured = {5, percent / 100.0};
            frame.view.followed.reset();
            const Shot plain = stageShot(frame);
            frame.view.followed = 10;
            const Shot trailed = stageShot(frame);
            const Cards cards = wholeDeckOf(frame);
            const QRectF ring = cards.find(10)->second.inSight().adjusted(-6, -6, 6, 6);
            for (const auto& [card, placed] : cards) {
                const QRectF face = placed.inSight().adjusted(1, 3, -1, -3);
                QVERIFY(face.intersects(ring) || plain.part(face) == trailed.part(face));
            }
        }
    }

    void theCloseUpShowsTheTrueCards()
    {
        const Frame frame = frameAt(Deck(quintillion), {3});
        const std::vector<PlacedCard> cards = fromTheLeft(readableCardsOf(frame));
        const QStringList labels{"1", "125000000000000001", "250000000000000001"};
        for (std::size_t i = 0; const QString& label : labels) {
            const Hit hit =
                StageFigure().hitTest(cards.at(i++).pose.box.center(), frame, {figureRoom});
            QCOMPARE(hit.text, QString("Card %1, position %2").arg(label).arg(i));
        }
    }

    void movesWithNoHalvesUseNoHalfColours()
    {
        for (const char* move : {"deal 3", "monge", "fisher-yates", "reverse 5"}) {
            const QImage image = render<StageFigure>(frameAt(Deck(8), {0, 0.5}, move));
            const std::span pixels(reinterpret_cast<const QRgb*>(image.constBits()),
                                   static_cast<std::size_t>(image.sizeInBytes() / 4));
            QCOMPARE(std::ranges::count(pixels, topPacketColor)
                         + std::ranges::count(pixels, bottomPacketColor),
                     0);
        }
    }

    void playingCardsAreWhiteAtRest()
    {
        Frame frame = frameAt(stackNamed("aronson").deck, {1});
        frame.appearance.theme = makeTheme(true);
        const Shot image = stageShot(frame);
        for (const auto& [card, placed] : readableCardsOf(frame))
            QCOMPARE(colorOf(image, placed), "#ffffff");
    }

    void theCaptionAgreesWithThePictureAtEveryTick()
    {
        Seconds now{};
        Clock clock([&now] { return now; });
        Playback playback(clock);
        Frame frame = frameAt(Deck(1020), {});
        playback.show(frame.run, {}, {}, Stop{});
        for (playback.togglePlay(); playback.isPlaying(); clock.tick()) {
            frame.sharedMoment.pictured = playback.drawnPlayhead();
            const MoveProgress progress = progressOf(frame);
            const QString title = stageTitle(frame, progress);
            const int made = title.section(' ', 1, 1).toInt() - (progress.phase ? 1 : 0);
            // Before the next shuffle, the second card is number 510^made modulo 1019.
            Count second;
            mpz_powm_ui(second.get_mpz_t(), Count(510).get_mpz_t(), static_cast<unsigned>(made),
                        Count(1019).get_mpz_t());
            QCOMPARE(
                QString::number(WholeDeck(frame, progress, stageLayout(frame, {figureRoom}).whole)
                                    .cardFrom(1)
                                    .card),
                text(second));
            QCOMPARE(text(frame.moment().pictured.arrival()),
                     QString::number(made + (progress.phase ? 1 : 0)));
            QCOMPARE(text(settledStep(frame, progress)),
                     QString::number(made + (progress.closing == 1 ? 1 : 0)));
            now += std::chrono::milliseconds(16);
        }
    }

    void theFollowedCardShowsItsSum()
    {
        const auto sum = [](const char* move, Index card, bool fromZero) {
            Frame frame = frameAt(Deck(52), {0, 0.5}, move);
            frame.view.followed = card;
            frame.view.numberFromZero = fromZero;
            return followedSum(frame, progressOf(frame));
        };
        QCOMPARE(sum("out", 32, true), "Cards above card 32:  32 × 2 − 51 = 13");
        QCOMPARE(sum("out", 32, false), "Cards above card 33:  32 × 2 − 51 = 13");
        QCOMPARE(sum("in", 4, false), "Cards down to card 5:  5 × 2 = 10");
        QCOMPARE(sum("in, out", 4, false), "Cards above card 5:  4 × 2 + 1 = 9");
        QCOMPARE(sum("anti-out", 13, true), "Cards above card 13:  (13 + 51) ÷ 2 = 32");
        QCOMPARE(sum("out piles 4", 32, false), "Cards above card 33:  32 × 4 − 2 × 51 = 26");
        QCOMPARE(sum("cut 3", 4, false), "Cards above card 5:  4 → 1");
    }

    void zoomingFindsOneCardInAMillion()
    {
        Frame frame = frameAt(Deck(1'000'000), {1});
        frame.view.followed = 500'000;
        const StageFigure figure;
        const ZoomRange range = figure.zoomRange(frame, figureRoom);
        Viewport viewport = Viewport{figureRoom}.zoomed(range, 1e9, range.area.center());
        viewport =
            viewport.dragged(range, range.area.center() - *figure.locateFollowed(frame, viewport));
        QCOMPARE(figure.hitTest(*figure.locateFollowed(frame, viewport), frame, viewport).text,
                 "Card 500001, position 2");
    }
};

FARO_TEST(TestStage)
#include "test_stage.moc"
