#include "moves/random_moves.h"

#include <faro/thinaso.h>

#include <array>

namespace faro::detail {

void fisherYates(From from, To to, const Picks& picks)
{
    std::ranges::copy(from, to.begin());
    for (std::size_t i = 0; i + 1 < to.size(); ++i)
        std::swap(to[i], to[i + draw(picks, to.size() - i)]);
}

void thinasoMove(From from, To to, const Picks& picks)
{
    std::ranges::transform(thinasoOrder(static_cast<Position>(from.size()), picks), to.begin(),
                           [from](Position slot) { return from[slot]; });
}

void redraw(From from, To to, const Picks& picks)
{
    std::vector<bool> taken(from.size());
    for (Card& card : to) {
        Position slot = draw(picks, from.size());
        while (taken[slot])
            slot = draw(picks, from.size());
        taken[slot] = true;
        card = from[slot];
    }
}

void naive(From from, To to, const Picks& picks)
{
    std::ranges::copy(from, to.begin());
    for (Card& card : to)
        std::swap(card, to[draw(picks, to.size())]);
}

std::vector<Swap> naiveSwaps(Position size, const Amounts& /*amounts*/, const Picks& picks)
{
    std::vector<Swap> swaps(size);
    for (Position place = 0; place < size; ++place)
        swaps[place] = {place, draw(picks, size)};
    return swaps;
}

// A coin for each place says which packet fills it. That makes the cut binomial, and every way to
// interleave the packets equally likely, which is the Gilbert–Shannon–Reeds model.
void riffle(From from, To to, const Picks& picks)
{
    std::ranges::generate(to, [&picks] { return draw(picks, 2); });
    std::array next{std::size_t{0}, static_cast<std::size_t>(std::ranges::count(to, 0U))};
    for (Card& card : to)
        card = from[next[card]++];
}

} // namespace faro::detail
