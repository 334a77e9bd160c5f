#include "properties.h"
#include "support.h"

#include <faro/bingo_card.h>

#include <set>

using namespace faro;
using namespace faro::test;

namespace {

/// Those of a row or a column that have a number.
std::vector<int> ballsFrom(const BingoCard& card, std::size_t first, std::size_t stride,
                           std::size_t count)
{
    std::vector<int> balls(count);
    for (std::size_t i = 0; i < count; ++i)
        balls[i] = card.squares[first + i * stride];
    std::erase(balls, 0);
    return balls;
}

QString textOf(const BingoCard& card)
{
    QStringList words;
    for (const int ball : card.squares)
        words << (ball == 0 ? "-" : QString::number(ball));
    return words.join(' ');
}

void checkStripCard(const BingoCard& card)
{
    for (std::size_t row = 0; row < 3; ++row)
        RC_ASSERT(ballsFrom(card, 9 * row, 1, 9).size() == 5U);
    for (std::size_t column = 0; column < 9; ++column) {
        const std::vector<int> balls = ballsFrom(card, column, 9, 3);
        RC_ASSERT(!balls.empty() && std::ranges::is_sorted(balls));
        RC_ASSERT(std::ranges::all_of(
            balls, [column](int ball) { return std::cmp_equal(std::min(ball / 10, 8), column); }));
    }
}

class TestBingoCards : public Test {
    Q_OBJECT

private Q_SLOTS:
    void aSquareCardKeepsEachLettersRange()
    {
        QVERIFY(rc::check([](Seed seed) {
            const BingoCard card = bingoCard(75, seed, anyFrom(1U, 100'000U));
            RC_ASSERT(card.squares.size() == 25U && card.squares[12] == 0);
            RC_ASSERT(std::set(card.squares.begin(), card.squares.end()).size() == 25U);
            for (std::size_t column = 0; column < 5; ++column) {
                for (const int ball : ballsFrom(card, column, 5, 5))
                    RC_ASSERT(ball > 0 && std::cmp_equal((ball - 1) / 15, column));
            }
        }));
    }

    void aStripHoldsEveryBallOnce()
    {
        QVERIFY(rc::check([](Seed seed) {
            const std::uint32_t first = 6 * anyFrom(0U, 16'000U) + 1;
            std::set<int> all;
            for (std::uint32_t number = first; number < first + 6; ++number) {
                const BingoCard card = bingoCard(90, seed, number);
                checkStripCard(card);
                all.insert(card.squares.begin(), card.squares.end());
            }
            RC_ASSERT(all.size() == 91U && *all.rbegin() == 90);
        }));
    }

    // From a separate implementation. Cards that have been printed depend on these.
    void seedsArePinned()
    {
        QCOMPARE(textOf(bingoCard(75, 7, 7)),
                 "3 16 43 57 75 9 29 37 54 65 1 25 - 52 69 13 22 42 51 63 14 27 34 48 67");
        QCOMPARE(textOf(bingoCard(90, 7, 8)),
                 "1 - - - 44 50 65 - 89 5 14 25 - 46 - - 70 - - - 26 33 48 53 67 - -");
    }

    void aCardWinsJustWhenItsLinesAreCalled()
    {
        QVERIFY(rc::check([](Seed seed) {
            BingoGame game(anyOf(std::array{75, 90}), BingoDraw::fair, seed);
            const BingoCard card = bingoCard(game.balls(), seed, 1);
            for (int calls = anyFrom(20, 90); calls > 0; --calls)
                game.call();
            std::vector<std::vector<int>> lines(card.rows);
            for (std::size_t row = 0; row < card.rows; ++row)
                lines[row] = ballsFrom(card, row * card.columns, 1, card.columns);
            for (std::size_t column = 0; game.balls() == 75 && column < 5; ++column)
                lines.push_back(ballsFrom(card, column, 5, 5));
            if (game.balls() == 75)
                lines.insert(lines.end(), {ballsFrom(card, 0, 6, 5), ballsFrom(card, 4, 4, 5)});
            const auto full = std::ranges::count_if(
                lines, [&](const auto& line) { return game.uncalled(line).empty(); });
            RC_ASSERT(checkCard(card, game, BingoWin::line).missing.empty() == (full >= 1));
            if (const std::size_t call = checkCard(card, game, BingoWin::line).completedAt;
                full >= 1) {
                BingoGame earlier = game;
                while (earlier.calls().size() > call)
                    earlier.takeBack();
                RC_ASSERT(checkCard(card, earlier, BingoWin::line).missing.empty());
                earlier.takeBack();
                RC_ASSERT(!checkCard(card, earlier, BingoWin::line).missing.empty());
            }
            RC_ASSERT(checkCard(card, game, BingoWin::twoLines).missing.empty() == (full >= 2));
            RC_ASSERT(checkCard(card, game, BingoWin::fullCard).missing.empty()
                      == (full == std::ssize(lines)));
        }));
    }
};

} // namespace

FARO_TEST(TestBingoCards)
#include "test_bingo_cards.moc"
