#pragma once

#include <faro/types.h>

#include <algorithm>
#include <ranges>
#include <vector>

namespace faro {

/// Returns the slots, counted from 0, in the order in which Thiago's naive shuffle takes them. For
/// each of the `size` cards, the shuffle picks p among all the slots, and takes the first of p, p +
/// 1, p − 1, p + 2, … that is still full. The shuffle is biased. This function takes nearly linear
/// time, because it does not try the slots one by one. Throws InputError for a pick out of range.
std::vector<Position> thinasoOrder(Position size, const Picks& picks);

/// Returns the slots that the search from `pick` tries, in order, ending with `found`.
std::vector<Position> thinasoSearch(Position size, Position pick, Position found);

/// Shuffles a list of any values into the order that thinasoOrder gives. The values are moved, and
/// never inspected.
template <std::ranges::random_access_range List>
void thinaso(List&& list, const Picks& picks)
{
    std::vector<std::ranges::range_value_t<List>> taken;
    for (const Position slot :
         thinasoOrder(static_cast<Position>(std::ranges::distance(list)), picks))
        taken.push_back(std::move(std::ranges::begin(list)[slot]));
    std::ranges::move(taken, std::ranges::begin(list));
}

} // namespace faro
