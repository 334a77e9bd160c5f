#pragma once

#include <faro/move.h>

#include <functional>
#include <vector>

class QMenu;

namespace faro::ui {

/// Returns the moves that the window lists, by group. `weave` stands for all four weaves.
std::vector<Move> offeredMoves();

/// Returns the four weaves, which differ only in where the packet goes.
std::vector<Move> weaveMoves();
bool isWeave(const Move& move);

/// Returns whether a move takes numbers, which the user must then be asked for.
bool takesNumbers(const Move& move);

/// Adds an item for each of `moves`. The perfect shuffles are the common choices, and each other
/// group has a submenu. With `asksForNumbers`, an item whose move takes numbers ends in "…".
void addMoveItems(QMenu& menu, const std::vector<Move>& moves, bool asksForNumbers,
                  const std::function<void(const Move&)>& choose);

} // namespace faro::ui
