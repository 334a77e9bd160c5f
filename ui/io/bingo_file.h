#pragma once

#include <faro/bingo.h>

#include <QByteArray>

namespace faro::ui {

/// A game of bingo, and the seconds between its timed calls.
struct BingoState {
    BingoGame game{};
    int interval = 10;
};

QByteArray encodeBingo(const BingoState& state);

/// From UTF-8. Throws InputError for a damaged file, or a later release's.
BingoState decodeBingo(const std::string& text);

} // namespace faro::ui
