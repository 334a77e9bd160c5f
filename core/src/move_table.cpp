#include "move_table.h"

#include <faro/perfect_shuffle.h>

namespace faro::detail {
namespace {

using From = std::span<const Card>;
using To = std::span<Card>;

// An odd deck has one card that stays put, and the rest take an in-shuffle.
void outShuffle(From from, To to)
{
    if (from.size() % 2 == 0) {
        perfectShuffleCopy(from, to.begin());
    } else {
        to.front() = from.front();
        perfectShuffleCopy(from.subspan(1), to.begin() + 1, Lead::bottom);
    }
}

void inShuffle(From from, To to)
{
    const std::size_t paired = from.size() - from.size() % 2;
    perfectShuffleCopy(from.first(paired), to.begin(), Lead::bottom);
    if (paired < from.size())
        to.back() = from.back();
}

Position largerHalf(Position size)
{
    return size - size / 2;
}

Position smallerHalf(Position size)
{
    return size / 2;
}

std::uint64_t oddAtOrBelow(DeckSize size)
{
    return (size - 1) | 1;
}

std::uint64_t oddAtOrAbove(DeckSize size)
{
    return size | 1;
}

} // namespace

std::span<const MoveRow> moveTable()
{
    static const std::vector<MoveRow> table{
        {.name = "out",
         .title = message("Out-shuffle"),
         .summary = message("top card stays on top"),
         .caption = message("One card from each half in turn, the top half first."),
         .apply = outShuffle,
         .cut = largerHalf,
         .modulus = oddAtOrBelow},
        {.name = "in",
         .title = message("In-shuffle"),
         .summary = message("top card goes second"),
         .caption = message("One card from each half in turn, the bottom half first."),
         .apply = inShuffle,
         .cut = smallerHalf,
         .modulus = oddAtOrAbove},
    };
    return table;
}

} // namespace faro::detail
