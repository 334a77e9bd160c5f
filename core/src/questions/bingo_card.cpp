#include <faro/bingo_card.h>
#include <faro/limits.h>
#include <faro/move.h>

#include <algorithm>
#include <array>
#include <functional>
#include <optional>
#include <set>
#include <utility>

// Printed cards depend on the number and the order of every pick in this file.

namespace faro {

namespace {

constexpr std::size_t cardsInStrip = 6;
constexpr std::size_t stripRows = 3;
constexpr std::size_t stripColumns = 9;

using ColumnCounts = std::array<std::size_t, stripColumns>;
using Squares = std::set<std::size_t>;

/// `count` numbers from `first` on, shuffled.
std::vector<int> shuffledRun(int first, std::size_t count, const Picks& picks)
{
    const Permutation order = Move("fisher-yates").permutation(static_cast<Position>(count), picks);
    std::vector<int> numbers;
    for (const Position offset : order.sources())
        numbers.push_back(first + static_cast<int>(offset));
    return numbers;
}

BingoCard squareCard(const Picks& picks)
{
    constexpr std::size_t side = 5;
    BingoCard card{side, side, std::vector<int>(side * side)};
    for (std::size_t column = 0; column < side; ++column) {
        const std::vector<int> balls = shuffledRun(15 * static_cast<int>(column) + 1, 15, picks);
        for (std::size_t row = 0; row < side; ++row)
            card.squares[row * side + column] = balls[row];
    }
    card.squares[side * side / 2] = 0;
    return card;
}

/// The columns hold 1 to 9, 10 to 19 and so on, and the last 80 to 90.
std::size_t ballsInColumn(std::size_t column)
{
    return 10U - (column == 0 ? 1U : 0U) + (column + 1 == stripColumns ? 1U : 0U);
}

/// Gives every card one ball of each column, and shares out the rest, so that each has fifteen and
/// no column more than three. Empty if it runs into a dead end.
std::optional<std::array<ColumnCounts, cardsInStrip>> shareColumns(const Picks& picks)
{
    std::array<ColumnCounts, cardsInStrip> counts{};
    std::array<std::size_t, cardsInStrip> room{};
    room.fill(15 - stripColumns);
    for (std::size_t column = 0; column < stripColumns; ++column) {
        for (ColumnCounts& card : counts)
            card[column] = 1;
        for (std::size_t left = ballsInColumn(column) - cardsInStrip; left > 0; --left) {
            std::vector<std::size_t> takers; // Each as often as it has room.
            for (std::size_t card = 0; card < cardsInStrip; ++card)
                takers.insert(takers.end(), counts[card][column] < stripRows ? room[card] : 0,
                              card);
            if (takers.empty())
                return {};
            const std::size_t card = takers[picks(static_cast<Position>(takers.size()))];
            ++counts[card][column];
            --room[card];
        }
    }
    return counts;
}

/// Takes the card's balls from the ends of `columns`. Each column goes to the rows that have the
/// most room, which keeps them level, so that all end with five.
BingoCard stripCard(const ColumnCounts& counts, std::array<std::vector<int>, stripColumns>& columns,
                    const Picks& picks)
{
    BingoCard card{stripRows, stripColumns, std::vector<int>(stripRows * stripColumns)};
    std::array<int, stripRows> filled{};
    for (const int index : shuffledRun(0, stripColumns, picks)) {
        const auto column = static_cast<std::size_t>(index);
        std::vector<int> rows = shuffledRun(0, stripRows, picks);
        std::ranges::stable_sort(rows, {},
                                 [&](int row) { return filled.at(static_cast<std::size_t>(row)); });
        rows.resize(counts[column]);
        std::ranges::sort(rows, std::greater());
        std::vector<int>& balls = columns[column];
        std::sort(balls.end() - std::ssize(rows), balls.end());
        for (const int row : rows) {
            card.squares[static_cast<std::size_t>(row) * stripColumns + column] = balls.back();
            balls.pop_back();
            ++filled.at(static_cast<std::size_t>(row));
        }
    }
    return card;
}

BingoCard cardOfStrip(std::size_t index, const Picks& picks)
{
    auto counts = shareColumns(picks);
    while (!counts)
        counts = shareColumns(picks);
    std::array<std::vector<int>, stripColumns> columns;
    for (std::size_t column = 0; column < stripColumns; ++column)
        columns[column] =
            shuffledRun(std::max(1, 10 * static_cast<int>(column)), ballsInColumn(column), picks);
    BingoCard card;
    for (std::size_t each = 0; each <= index; ++each)
        card = stripCard(counts->at(each), columns, picks);
    return card;
}

std::vector<Squares> linesOf(const BingoCard& card)
{
    const bool isSquare = card.rows == card.columns;
    std::vector<Squares> lines(isSquare ? 2 * card.rows + 2 : card.rows);
    for (std::size_t square = 0; square < card.squares.size(); ++square) {
        const std::size_t row = square / card.columns;
        const std::size_t column = square % card.columns;
        lines[row].insert(square);
        if (isSquare)
            lines[card.rows + column].insert(square);
        if (isSquare && row == column)
            lines[2 * card.rows].insert(square);
        if (isSquare && row + column + 1 == card.rows)
            lines.back().insert(square);
    }
    return lines;
}

std::vector<Squares> waysToWin(const BingoCard& card, BingoWin win)
{
    std::vector<Squares> lines = linesOf(card);
    if (win == BingoWin::line)
        return lines;
    std::vector<Squares> ways(win == BingoWin::fullCard ? 1 : 0);
    for (std::size_t i = 0; i < lines.size(); ++i) {
        if (win == BingoWin::fullCard)
            ways.front().insert(lines[i].begin(), lines[i].end());
        for (std::size_t other = 0; win == BingoWin::twoLines && other < i; ++other)
            ways.emplace_back(lines[other]).insert(lines[i].begin(), lines[i].end());
    }
    return ways;
}

} // namespace

BingoCard bingoCard(int balls, Seed seed, std::uint32_t number)
{
    if (balls != 75 && balls != 90)
        throw InputError(message("Bingo has 75 or 90 balls, not %1.", std::to_string(balls)));
    if (number < 1 || number > limits::bingoCards)
        throw InputError(message("Cards are numbered from 1 to %1.", limits::bingoCards));
    const std::size_t index = number - 1;
    return balls == 75
               ? squareCard(seededPicks(seed, index, 75))
               : cardOfStrip(index % cardsInStrip, seededPicks(seed, index / cardsInStrip, 90));
}

BingoClaim checkCard(const BingoCard& card, const BingoGame& game, BingoWin win)
{
    std::optional<BingoClaim> nearest;
    for (const Squares& way : waysToWin(card, win)) {
        BingoClaim claim{{way.begin(), way.end()}, {}};
        for (const std::size_t square : way) {
            const int ball = card.squares[square];
            if (ball != 0 && !game.isCalled(ball))
                claim.missing.push_back(ball);
            claim.completedAt = std::max(claim.completedAt, game.callOf(ball));
        }
        claim.completedAt = claim.missing.empty() ? claim.completedAt : 0;
        std::ranges::sort(claim.missing);
        if (!nearest
            || std::pair(claim.missing.size(), claim.completedAt)
                   < std::pair(nearest->missing.size(), nearest->completedAt))
            nearest = std::move(claim);
    }
    return nearest.value_or(BingoClaim{});
}

std::size_t fewestBallsToWin(int balls, BingoWin win)
{
    // All cards of one game have as many balls in each line.
    return checkCard(bingoCard(balls, 0, 1), BingoGame(balls), win).missing.size();
}

} // namespace faro
