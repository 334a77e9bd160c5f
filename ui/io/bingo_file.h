#pragma once

#include <faro/bingo.h>
#include <faro/bingo_card.h>

#include <QByteArray>

#include <map>

namespace faro::ui {

/// The players' cards that have been handed out.
struct CardSet {
    Seed seed = 0;
    std::uint32_t count = 0;
};

/// A game of bingo, the seconds between its timed calls, and what is kept from game to game.
struct BingoState {
    BingoGame game{};
    int interval = 10;
    std::map<int, CardSet> sets{}; ///< By the number of balls, since each game has its own cards.
    BingoWin win = BingoWin::line;
};

QByteArray encodeBingo(const BingoState& state);

/// From UTF-8. Throws InputError for a damaged file, or a later release's.
BingoState decodeBingo(const std::string& text);

} // namespace faro::ui
