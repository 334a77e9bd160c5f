#include "figures.h"
#include "properties.h"
#include "stage/bracket.h"
#include "stage/one_card_words.h"
#include "tabs/history_bars.h"
#include "views/figure_view.h"
#include "window_driver.h"

#include <QAbstractButton>
#include <QRegularExpression>

#include <algorithm>
#include <numeric>
#include <set>
#include <vector>

using namespace faro;
using namespace faro::test;
using namespace faro::ui;

namespace {

struct Shuffle {
    DeckSize size = 52;
    bool isIn = false;
    DeckSize piles = 2;

    QString routine() const
    {
        return QString(isIn ? "in" : "out") + (piles > 2 ? QString(" piles %1").arg(piles) : "");
    }
};

Shuffle anyShuffle()
{
    const auto piles = anyOf(std::vector<DeckSize>{2, 2, 2, 3, 5});
    return {piles == 2 ? anyFrom<DeckSize>(2, 60) : piles * anyFrom<DeckSize>(1, 12),
            anyFrom(0, 1) == 1, piles};
}

/// Cuts a list into piles, and takes an item from each in turn. The pile that leads has any odd
/// one.
std::vector<Index> shuffled(const std::vector<Index>& list, const Shuffle& shuffle)
{
    const DeckSize each = (list.size() + (shuffle.isIn ? 0 : shuffle.piles - 1)) / shuffle.piles;
    std::vector<std::vector<Index>> piles(shuffle.piles);
    for (std::size_t i = 0; i < list.size(); ++i)
        piles[std::min<DeckSize>(i / each, shuffle.piles - 1)].push_back(list[i]);
    if (shuffle.isIn)
        std::ranges::reverse(piles);
    std::vector<Index> woven;
    for (std::size_t turn = 0; woven.size() < list.size(); ++turn) {
        for (const std::vector<Index>& pile : piles) {
            if (turn < pile.size())
                woven.push_back(pile[turn]);
        }
    }
    return woven;
}

Frame oneCardFrame(const Shuffle& shuffle, Index card, const Playhead& at)
{
    Frame frame = frameAt(Deck(shuffle.size), at, shuffle.routine());
    frame.view.why = true;
    frame.view.followed = card;
    frame.sharedMoment.span = {0, static_cast<int>(std::min(frame.run.end(), Count(60)).get_si())};
    return frame;
}

/// Evaluates whole numbers that are joined by ×, + and −.
Count valueOf(QString expression)
{
    Count total = 0;
    for (const QString& term : expression.remove(',').replace(" − ", " + -").split(" + ")) {
        Count product = 1;
        for (const QString& factor : term.split(" × "))
            product *= Count(factor.toStdString());
        total += product;
    }
    return total;
}

/// Returns the number of equations in a text, or -1 if any is false.
int trueEquationsIn(const QString& words)
{
    static const QString side = R"(\d+(?:,\d+)*(?: [×+−] \d+(?:,\d+)*)*)";
    static const QRegularExpression equation('(' + side + ")(?: =|, which is) (" + side + ')');
    int count = 0;
    for (const QRegularExpressionMatch& match : equation.globalMatch(words)) {
        if (valueOf(match.captured(1)) != valueOf(match.captured(2)))
            return -1;
        ++count;
    }
    return count;
}

QString stageWordsOf(const Frame& frame)
{
    const OneCardWords words = oneCardWords(frame, progressOf(frame));
    return words.title + ". " + words.caption.join(' ');
}

/// Returns the cards whose columns lie within the bracket, and that are not faded.
std::set<Index> cardsInTheBracket(const Frame& frame)
{
    const QSizeF room(1600, 400);
    const MoveProgress progress = progressOf(frame);
    const Track track = stageLayout(frame, {room}).whole;
    const WholeDeck deck(frame, progress, track);
    const auto [left, right] = bracketEnds(frame, progress, deck, track);
    std::set<Index> held;
    for (const PlacedCard& placed : deck.cardsBetween(0, room.width())) {
        const double x = placed.pose.box.left() + 2;
        const bool isHeld = x > left && x < right;
        const bool isFaded = fadeOutsideBracket(frame, progress, placed) > 0.5;
        RC_ASSERT(placed.card == frame.view.followed || isHeld != isFaded);
        if (isHeld)
            held.insert(placed.card);
    }
    return held;
}

} // namespace

/// The first answer to Why?: the cards above one card double.
class TestOneCard : public WindowTest {
    Q_OBJECT

private Q_SLOTS:
    void cleanup() { clearStoredState(); }

    void theBracketHoldsTheCardsAbove()
    {
        QVERIFY(rc::check([] {
            const Shuffle shuffle = anyShuffle();
            const auto card = anyFrom<Index>(0, shuffle.size - 1);
            std::vector<Index> list(shuffle.size);
            std::iota(list.begin(), list.end(), Index{0});
            const auto above = [&list, card, own = shuffle.isIn ? 1 : 0] {
                return std::set(list.begin(), std::ranges::find(list, card) + own);
            };
            RC_ASSERT(cardsInTheBracket(oneCardFrame(shuffle, card, {})) == above());
            const Count last = std::min(oneCardFrame(shuffle, card, {}).run.end(), Count(7));
            for (Count step = 0; step < last; ++step) {
                list = shuffled(list, shuffle);
                const Frame woven = oneCardFrame(shuffle, card, {step + 1});
                RC_ASSERT(cardsInTheBracket(woven) == above());
                RC_ASSERT(oneCardWords(woven, progressOf(woven))
                              .bracket.startsWith(QString("%1 card").arg(above().size())));
                RC_ASSERT(cardsInTheBracket(oneCardFrame(shuffle, card, {step, 0.55})) == above());
            }
        }));
    }

    void theCutLeavesOnlyTheCardsOfItsHalf()
    {
        QVERIFY(rc::check([] {
            const auto card = anyFrom<Index>(0, 51);
            std::set<Index> ofItsHalf;
            for (Index above = card / 26 * 26; above < card; ++above)
                ofItsHalf.insert(above);
            RC_ASSERT(cardsInTheBracket(oneCardFrame({}, card, {0, 0.25})) == ofItsHalf);
        }));
    }

    void everySumIsTrue()
    {
        QCOMPARE(trueEquationsIn("3 × 2 − 1 = 5, but 2 + 2 = 5"), -1);
        QVERIFY(rc::check([] {
            Shuffle shuffle = anyShuffle();
            shuffle.size *= anyOf(std::vector<DeckSize>{1, 1, 17, 10'000'000'000'000'001});
            const auto card = anyFrom<Index>(0, shuffle.size - 1);
            const Frame start = oneCardFrame(shuffle, card, {});
            RC_ASSERT(trueEquationsIn(describeBars(start))
                      >= std::min(start.moment().span.steps, 32));
            for (int step = 1; step <= std::min(start.moment().span.steps, 6); ++step)
                RC_ASSERT(trueEquationsIn(stageWordsOf(oneCardFrame(shuffle, card, {step}))) >= 1);
        }));
    }

    void theBottomHalfShowsWhereFiftyOneComesFrom()
    {
        const QString words = stageWordsOf(oneCardFrame({}, 1, {6}));
        for (const char* part :
             {"32 − 26 = 6", "6 × 2 + 1 = 13", "26 × 2 − 1 = 51", "32 × 2 − 51 = 13"})
            VERIFY_CONTAINS(words, part);
        VERIFY_CONTAINS(describeBars(oneCardFrame({.isIn = true}, 0, {})),
                        "16 × 2 = 32; 32 × 2 − 53 = 11; 11 × 2 = 22");
    }

    void theLastLineIsTrueOfAnyCard()
    {
        const auto lastLine = [](Index card) {
            return whyAllComeHome(oneCardFrame({}, card, {})).join(' ');
        };
        QVERIFY(lastLine(0).startsWith("Your card never moves. And the others?"));
        QVERIFY(lastLine(51).startsWith("Your card never moves. And the others?"));
        QVERIFY(lastLine(17).startsWith("Your card is home every 2 shuffles. And the others?"));
        QVERIFY(lastLine(1).startsWith("And the others?"));
        VERIFY_CONTAINS(lastLine(1), "8 doublings multiply any count by 256, which is 5 × 51 + 1");
        VERIFY_CONTAINS(lastLine(1), "3 × 256 = 15 × 51 + 3");
    }

    void inBinaryTheTwoStaysATwo()
    {
        Frame frame = oneCardFrame({8}, 5, {});
        frame.view.binary = true;
        VERIFY_CONTAINS(describeBars(frame), "101; 101 × 2 − 111 = 011; 011 × 2 = 110");
    }

    void whyOpensOneCardAndPlaysTheFirstShuffle()
    {
        Driver faro;
        enter("Deck size", "52");
        click("Last");
        faro.choose("Sizes");
        click("Why?");
        QVERIFY(find<QAbstractButton>("One card").isChecked());
        faro.pass(4);
        VERIFY_CONTAINS(find("Stage").accessibleDescription(), "so 1 becomes 2");
        VERIFY_CONTAINS(find("History").accessibleDescription(),
                        "Cards above card 2: 1; 1 × 2 = 2; 2 × 2 = 4; 4 × 2 = 8; 8 × 2 = 16; 16 × "
                        "2 = 32; 32 × 2 − 51 = 13; 13 × 2 = 26; 26 × 2 − 51 = 1.");
        click("Every card");
        faro.pass(3);
        VERIFY_CONTAINS(find("Stage").accessibleDescription(),
                        "Rings of 8, 2 and 1 are all home together after 8");
        click("Why?");
        faro.pass(3);
        QVERIFY(find("Cut").isVisible() && !faro.session.view().followed);
    }

    void anotherRoutineHasOnlyTheRings()
    {
        Driver faro;
        enter("Routine", "cut 3");
        click("Why?");
        faro.pass(3);
        QVERIFY(!find<QAbstractButton>("One card").isEnabled());
        VERIFY_CONTAINS(find("Stage").accessibleDescription(), "The deck is one long ring of 8");

        enter("Routine", "riffle");
        click("Why?");
        VERIFY_CONTAINS(visibleText(), "no reason to come back");
        QVERIFY(find("Fairness").isVisible() && !find<QAbstractButton>("Why?").isChecked());
        faro.window.resize(800, 600);
        QApplication::processEvents();
        QCOMPARE(faro.window.width(), 800);
    }

    void aHiddenCountStaysHidden()
    {
        Driver faro;
        enter("Deck size", "24");
        faro.choose("Hide Answer");
        click("Why?");
        faro.pass(4);
        QVERIFY(!find<QAbstractButton>("Every card").isEnabled());
        QCOMPARE(find("History").accessibleDescription(),
                 "Cards above card 2: 1; 1 × 2 = 2. When will your card be home? Will the others "
                 "be home too?");
        click("Shuffle");
        faro.pass(60, 0.1);
        VERIFY_CONTAINS(find("History").accessibleDescription(), "11 doublings multiply");
    }
};

FARO_TEST(TestOneCard)
#include "test_one_card.moc"
