#include "moves/objections.h"

#include <cstddef>

namespace faro::detail {
namespace {

DeckSize given(const Move::Numbers& numbers, std::size_t index, DeckSize otherwise = 0)
{
    return numbers.at(index) ? static_cast<DeckSize>(*numbers.at(index)) : otherwise;
}

std::optional<Message> cannotStick(DeckSize size, DeckSize topHalf, DeckSize upper)
{
    if (upper < size && upper != topHalf)
        return {};
    return message("the cards at %1 and %2 are not in one half", upper, upper + 1);
}

} // namespace

std::optional<Message> skipsTooMany(DeckSize size, const Move::Numbers& numbers)
{
    if (given(numbers, 1) <= size - given(numbers, 0))
        return {};
    return message("it can skip only the remaining %1 card(s)", size - given(numbers, 0));
}

std::optional<Message> dealsTooMany(DeckSize size, const Move::Numbers& numbers)
{
    if (given(numbers, 1) <= size / given(numbers, 0, 1))
        return {};
    return message("it needs more cards than the deck’s %1", size);
}

std::optional<Message> blockDoesNotFit(DeckSize size, const Move::Numbers& numbers)
{
    const DeckSize first = given(numbers, 0);
    const DeckSize last = given(numbers, 1, first);
    if (last < first)
        return message("its block ends before it begins");
    if (last - first <= size - given(numbers, 2))
        return {};
    return message("its block would pass the bottom of the deck’s %1 card(s)", size);
}

std::optional<Message> cannotStickOut(DeckSize size, const Move::Numbers& numbers)
{
    return cannotStick(size, size - size / 2, given(numbers, 0));
}

std::optional<Message> cannotStickIn(DeckSize size, const Move::Numbers& numbers)
{
    return cannotStick(size, size / 2, given(numbers, 0));
}

std::optional<Message> pilesDoNotDivide(DeckSize size, const Move::Numbers& numbers)
{
    const DeckSize piles = given(numbers, 0);
    if (piles < 2)
        return message("it needs at least 2 piles");
    if (size % piles == 0)
        return {};
    return message("%1 pile(s) do not divide the deck’s %2 cards", piles, size);
}

std::optional<Message> countsTooFar(DeckSize /*size*/, const Move::Numbers& numbers)
{
    constexpr DeckSize furthest = 1'000'000'000;
    return given(numbers, 0) <= furthest
               ? std::nullopt
               : std::optional(message("it counts to %1 at most", furthest));
}

} // namespace faro::detail
