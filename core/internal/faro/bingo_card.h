#pragma once

#include <faro/bingo.h>

#include <cstddef>
#include <cstdint>
#include <vector>

namespace faro {

/// A player's card: 5 by 5 with a free centre for 75 balls, and 3 by 9 for 90.
struct BingoCard {
    std::size_t rows = 0;
    std::size_t columns = 0;
    std::vector<int> squares; ///< The numbers, row by row. 0 is a blank or the free square.

    bool operator==(const BingoCard&) const = default;
};

/// Returns the card with this number, counted from 1, in the set that `seed` determines. The card
/// is the same in every release, however large the set. With 90 balls, each run of six cards (1 to
/// 6, 7 to 12 and so on) holds every ball once. Throws InputError unless there are 75 or 90 balls
/// and `number` is within limits::bingoCards.
BingoCard bingoCard(int balls, Seed seed, std::uint32_t number);

/// What a card needs in order to win. A line is a row, or with 75 balls also a column or a
/// diagonal.
enum class BingoWin { line, twoLines, fullCard };

/// The nearest that a card has come to a win.
struct BingoClaim {
    /// The squares of the lines that lack the fewest balls. On a card that has won, these are the
    /// lines that were completed first.
    std::vector<std::size_t> squares;
    /// The balls still needed, ascending. It is empty if the card has won.
    std::vector<int> missing;
    /// The number of the call, from 1, with which the card won, or 0 if it has not won.
    std::size_t completedAt = 0;
};

BingoClaim checkCard(const BingoCard& card, const BingoGame& game, BingoWin win);

/// Returns the fewest balls with which any card can achieve `win`.
std::size_t fewestBallsToWin(int balls, BingoWin win);

} // namespace faro
