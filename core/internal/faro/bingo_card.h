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
    std::vector<int> squares; ///< Row by row. 0 is a blank, or the free square.

    bool operator==(const BingoCard&) const = default;
};

/// The card with that number, from 1, in the set that `seed` fixes. It is the same in every
/// release, however large the set. With 90 balls, cards 1 to 6, 7 to 12 and so on each hold every
/// ball once. Throws InputError for another number of balls, or past limits::bingoCards.
BingoCard bingoCard(int balls, Seed seed, std::uint32_t number);

/// A line is a row; with 75 balls, a column or a diagonal too.
enum class BingoWin { line, twoLines, fullCard };

/// The nearest that a card has come to a win.
struct BingoClaim {
    /// Of the lines that lack the fewest balls; on a card that has won, those that were first
    /// complete.
    std::vector<std::size_t> squares;
    std::vector<int> missing;    ///< Rising. None, if the card has won.
    std::size_t completedAt = 0; ///< The call, from 1, with which it won; 0 if it has not.
};

BingoClaim checkCard(const BingoCard& card, const BingoGame& game, BingoWin win);

/// The fewest balls with which any card can win in that way.
std::size_t fewestBallsToWin(int balls, BingoWin win);

} // namespace faro
