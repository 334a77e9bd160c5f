#include "move_style.h"

#include <faro/move_kind.h>

namespace faro::ui {
namespace {

MoveStyle usualStyleOf(MoveKind kind)
{
    using enum Style;
    using enum MoveStyle::Order;
    using enum MoveStyle::Detail;
    switch (kind) {
    case MoveKind::out:
    case MoveKind::in:
    case MoveKind::weaveOut:
    case MoveKind::weaveIn:
    case MoveKind::weave:
    case MoveKind::weaveBottom:
    case MoveKind::stuckOut:
    case MoveKind::stuckIn:
    case MoveKind::horseshoeOut:
    case MoveKind::horseshoeIn:
    case MoveKind::riffle:
    case MoveKind::riffleAt:
        return {weave};
    case MoveKind::antiOut:
    case MoveKind::antiIn:
        return {.style = weave, .isBackwards = true};
    case MoveKind::outPiles:
    case MoveKind::inPiles:
        return {weave, fillsFromTop, cutsPiles};
    case MoveKind::cut:
    case MoveKind::cutAnywhere:
        return {packet};
    case MoveKind::moveBlock:
        return {packet, fillsFromTop, drawsPacketOut};
    case MoveKind::reverse:
    case MoveKind::run:
        return {deal, takesFromTop, dealsItsNumber};
    case MoveKind::deal:
        return {deal, takesFromTop, makesPiles};
    case MoveKind::monge:
    case MoveKind::permute:
        return {deal, takesFromTop};
    case MoveKind::milk:
        return {deal, fillsFromBottom};
    case MoveKind::overhand:
        return {deal, takesFromTop, keepsRuns};
    case MoveKind::swap:
    case MoveKind::naive:
    case MoveKind::sattolo:
        return {swaps};
    case MoveKind::coinSort:
        return {swaps, fillsFromTop, rises};
    case MoveKind::thinaso:
        return {search};
    case MoveKind::redraw:
        return {search, fillsFromTop, picksAgain};
    case MoveKind::downUnder:
        return {downUnder, fillsFromBottom};
    case MoveKind::underDown:
    case MoveKind::josephus:
        return {downUnder, fillsFromBottom, underFirst};
    case MoveKind::fisherYates:
        return {deal};
    }
    return {};
}

} // namespace

MoveStyle styleOf(const Move& move, DeckSize size)
{
    constexpr DeckSize largestDownUnder = 54;
    constexpr DeckSize longestCount = 10;
    MoveStyle look = usualStyleOf(kindOf(move));
    look.isBackwards = look.isBackwards != move.isInverse();
    // A Transition keeps no picks for a move on the top cards alone.
    if ((look.style == Style::downUnder
         && (size > largestDownUnder || cardsInATurn(move) > longestCount))
        || (look.style == Style::search && move.topCards()))
        look = {Style::deal, look.order, MoveStyle::Detail::none, look.isBackwards};
    return look;
}

DeckSize cardsInATurn(const Move& move)
{
    return static_cast<DeckSize>(move.number().value_or(2));
}

DeckSize cardsMovedSingly(const Move& move, DeckSize size)
{
    const MoveStyle::Detail detail = styleOf(move).detail;
    const Move::Numbers& numbers = move.numbers();
    if (detail == MoveStyle::Detail::dealsItsNumber && numbers[0])
        return static_cast<DeckSize>(*numbers[0]);
    if (detail == MoveStyle::Detail::makesPiles && numbers[1])
        return static_cast<DeckSize>(*numbers[0] * *numbers[1]);
    return move.list().empty() ? move.reach(size) : move.list().size();
}

DeckSize turnCount(const Move& move, DeckSize size)
{
    const MoveStyle look = styleOf(move);
    if (look.style == Style::swaps && !move.isRandom())
        return 1;
    const DeckSize singles = cardsMovedSingly(move, size);
    return singles + (singles < size && look.goesCardByCard() ? 1 : 0);
}

} // namespace faro::ui
