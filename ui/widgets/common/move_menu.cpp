#include "common/move_menu.h"

#include "display_text.h"

#include <faro/move_kind.h>

#include <QMenu>

#include <algorithm>
#include <utility>

namespace faro::ui {

std::vector<Move> offeredMoves()
{
    std::vector<Move> moves = Move::catalogue();
    std::erase_if(
        moves, [](const Move& move) { return isWeave(move) && kindOf(move) != MoveKind::weave; });
    const Move permute = Move::withList("permute", {2, 1});
    moves.insert(std::ranges::upper_bound(moves, permute.group(), {}, &Move::group), permute);
    return moves;
}

std::vector<Move> weaveMoves()
{
    std::vector<Move> moves = Move::catalogue();
    std::erase_if(moves, std::not_fn(isWeave));
    return moves;
}

bool isWeave(const Move& move)
{
    using enum MoveKind;
    return isOneOf(move, {weaveOut, weaveIn, weave, weaveBottom});
}

bool takesNumbers(const Move& move)
{
    return !move.parameters().empty() || !move.list().empty();
}

void addMoveItems(QMenu& menu, const std::vector<Move>& moves, bool asksForNumbers,
                  const std::function<void(const Move&)>& choose)
{
    QMenu* list = &menu;
    for (MoveGroup group = MoveGroup::perfect; const Move& move : moves) {
        if (std::exchange(group, move.group()) != move.group())
            list = menu.addMenu(translated(titleOf(group)));
        list->addAction(plainName(move) + (asksForNumbers && takesNumbers(move) ? "…" : ""), &menu,
                        [choose, move] { choose(move); });
    }
}

} // namespace faro::ui
