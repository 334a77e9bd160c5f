#include "move_style.h"

#include <map>
#include <string_view>

namespace faro::ui {
namespace {

const std::map<std::string_view, MoveStyle>& styles()
{
    using enum Style;
    using enum MoveStyle::Order;
    using enum MoveStyle::Detail;
    static const std::map<std::string_view, MoveStyle> all{
        {"out", {weave}},
        {"in", {weave}},
        {"anti-out", {.style = weave, .isBackwards = true}},
        {"anti-in", {.style = weave, .isBackwards = true}},
        {"out piles", {weave, fillsFromTop, cutsPiles}},
        {"in piles", {weave, fillsFromTop, cutsPiles}},
        {"weave-out", {weave}},
        {"weave-in", {weave}},
        {"weave", {weave}},
        {"weave-bottom", {weave}},
        {"stuck-out", {weave}},
        {"stuck-in", {weave}},
        {"horseshoe-out", {weave}},
        {"horseshoe-in", {weave}},
        {"riffle", {weave}},
        {"riffle at", {weave}},
        {"cut", {packet}},
        {"cut anywhere", {packet}},
        {"move", {packet, fillsFromTop, drawsPacketOut}},
        {"reverse", {deal, takesFromTop, dealsItsNumber}},
        {"run", {deal, takesFromTop, dealsItsNumber}},
        {"deal", {deal, takesFromTop, makesPiles}},
        {"monge", {deal, takesFromTop}},
        {"milk", {deal, fillsFromBottom}},
        {"overhand", {deal, takesFromTop, keepsRuns}},
        {"swap", {swaps}},
        {"naive", {swaps}},
        {"sattolo", {swaps}},
        {"coin-sort", {swaps, fillsFromTop, rises}},
        {"thinaso", {search}},
        {"redraw", {search, fillsFromTop, picksAgain}},
        {"down-under", {downUnder, fillsFromBottom}},
        {"under-down", {downUnder, fillsFromBottom, underFirst}},
        {"josephus", {downUnder, fillsFromBottom, underFirst}},
        {"permute", {deal, takesFromTop}},
    };
    return all;
}

} // namespace

MoveStyle styleOf(const Move& move, DeckSize size)
{
    constexpr DeckSize largestDownUnder = 54;
    constexpr DeckSize longestCount = 10;
    const auto found = styles().find(move.name());
    MoveStyle look = found == styles().end() ? MoveStyle{} : found->second;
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
