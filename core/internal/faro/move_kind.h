#pragma once

#include <faro/move.h>

#include <algorithm>
#include <initializer_list>
#include <string_view>

namespace faro {

/// Each row of the table of moves has one kind. A switch over the kinds that has no default makes
/// the compiler ask what a new move should do there.
enum class MoveKind {
    out,
    in,
    antiOut,
    antiIn,
    outPiles,
    inPiles,
    cut,
    reverse,
    weaveOut,
    weaveIn,
    weave,
    weaveBottom,
    stuckOut,
    stuckIn,
    horseshoeOut,
    horseshoeIn,
    moveBlock, ///< Under the name `move`, `using enum` would hide every parameter of that name.
    swap,
    permute,
    run,
    deal,
    monge,
    milk,
    downUnder,
    underDown,
    josephus,
    fisherYates,
    thinaso,
    redraw,
    naive,
    riffle,
    riffleAt,
    cutAnywhere,
    overhand,
    coinSort,
    sattolo,
};

/// A move keeps its kind when it is undone, or is made on the top cards alone.
MoveKind kindOf(const Move& move);

/// Returns the kind's name in the notation, from which a Move is made.
std::string_view nameOf(MoveKind kind);

inline bool isOneOf(const Move& move, std::initializer_list<MoveKind> kinds)
{
    return std::ranges::count(kinds, kindOf(move)) > 0;
}

} // namespace faro
