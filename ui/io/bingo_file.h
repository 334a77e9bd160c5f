#pragma once

#include "card_sets.h"

#include <faro/bingo.h>
#include <faro/bingo_card.h>

#include <QByteArray>

#include <map>

namespace faro::ui {

/// A game of bingo, the seconds between its timed calls, and what is kept from game to game.
struct BingoState {
    BingoGame game{};
    int interval = 10;
    std::map<int, CardSet> sets{}; ///< The set that is in play, for each number of balls.
    BingoWin win = BingoWin::line;
};

QByteArray encodeBingo(const BingoState& state);

/// From UTF-8. Throws InputError for a damaged file, or a later release's.
BingoState decodeBingo(const std::string& text);

} // namespace faro::ui
