#pragma once

#include <faro/message.h>

#include <algorithm>
#include <iterator>
#include <ranges>
#include <vector>

namespace faro {

/// The half whose first card ends on top: `top` is the out-shuffle and `bottom` the in-shuffle.
enum class Lead { top, bottom };

namespace detail {

template <class Iterator>
struct Halves {
    Iterator top;
    Iterator bottom;
    std::ptrdiff_t length = 0; ///< The length of each half.
};

[[noreturn]] inline void refuseOddList(std::ptrdiff_t length)
{
    throw InputError(message("A perfect shuffle needs an even number of items; %1 is odd.",
                             static_cast<std::size_t>(length)));
}

template <std::ranges::forward_range List>
Halves<std::ranges::iterator_t<List>> findHalves(List& list)
{
    const auto first = std::ranges::begin(list);
    if constexpr (std::ranges::sized_range<List>) {
        const auto length = static_cast<std::ptrdiff_t>(std::ranges::size(list));
        if (length % 2 != 0)
            refuseOddList(length);
        return {first, std::ranges::next(first, length / 2), length / 2};
    } else {
        // Floyd's method: the hare advances two items for each one of the turtle's, so the turtle
        // is halfway when the hare reaches the end.
        const auto end = std::ranges::end(list);
        auto turtle = first;
        std::ptrdiff_t steps = 0;
        for (auto hare = first; hare != end; ++hare, ++turtle, ++steps) {
            if (++hare == end)
                refuseOddList(2 * steps + 1);
        }
        return {first, turtle, steps};
    }
}

/// Copies `pairs` items from each input alternately. The loop is counted and has no branch, so
/// compilers vectorise it to the speed of a plain copy.
template <class Input, class Output>
Output interleave(Input first, Input second, std::ptrdiff_t pairs, Output out)
{
    for (; pairs > 0; --pairs, ++first, ++second) {
        *out++ = *first;
        *out++ = *second;
    }
    return out;
}

} // namespace detail

/// Copies the perfect shuffle of `list` to `out`, in linear time. The two must not overlap. If the
/// length is odd, throws InputError before anything is written.
template <std::ranges::forward_range List, class Output>
Output perfectShuffleCopy(const List& list, Output out, Lead lead = Lead::top)
{
    auto [first, second, pairs] = detail::findHalves(list);
    if (lead == Lead::bottom)
        std::swap(first, second);
    return detail::interleave(first, second, pairs, out);
}

/// Turns `1 2 3 4 a b c d` into `1 a 2 b 3 c 4 d`, in linear time and space. Values are moved,
/// never copied. A list that does not know its length is not counted first.
/// Throws InputError, leaving the list untouched, if the length is odd.
template <std::ranges::forward_range List>
void perfectShuffle(List&& list, Lead lead = Lead::top)
{
    auto [first, second, pairs] = detail::findHalves(list);
    if (lead == Lead::bottom)
        std::swap(first, second);
    std::vector<std::ranges::range_value_t<List>> woven;
    woven.reserve(2 * static_cast<std::size_t>(pairs));
    detail::interleave(std::move_iterator(first), std::move_iterator(second), pairs,
                       std::back_inserter(woven));
    std::move(woven.begin(), woven.end(), std::ranges::begin(list));
}

} // namespace faro
