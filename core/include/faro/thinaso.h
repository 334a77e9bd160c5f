#pragma once

#include <faro/types.h>

#include <algorithm>
#include <ranges>
#include <vector>

namespace faro {

/// The slots, counted from 0, in the order that Thiago's naive shuffle takes them. `size` times it
/// picks p among all the slots, and takes the first of p, p + 1, p − 1, p + 2, … that is still
/// full. It is biased. Nearly linear, as it never probes. Throws InputError for a pick out of
/// range.
std::vector<Position> thinasoOrder(Position size, const Picks& picks);

/// The slots that the search from `pick` tries in turn, ending with `found`.
std::vector<Position> thinasoSearch(Position size, Position pick, Position found);

/// Shuffles any values so. They are moved, and never looked at.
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
