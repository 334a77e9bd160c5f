#pragma once

#include "card_sets.h"

#include <faro/bingo.h>
#include <faro/bingo_card.h>

#include <QByteArray>

#include <map>

namespace faro::ui {

/// A game of bingo, the seconds between its timed calls, and the choices that carry over from one
/// game to the next.
struct BingoState {
    BingoGame game{};
    int interval = 10;
    std::map<int, CardSet> sets{}; ///< The set of cards that is in play, for each number of balls.
    BingoWin win = BingoWin::line;
};

QByteArray encodeBingo(const BingoState& state);

/// Parses the file's UTF-8 text. Throws InputError if the file is damaged, or was written by a
/// later release.
BingoState decodeBingo(const std::string& text);

} // namespace faro::ui
