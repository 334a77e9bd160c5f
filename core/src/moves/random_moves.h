#pragma once

#include "moves/move_table.h"

// Each writes the deck that it makes of `from` into `to`. Saved seeds depend on the number and the
// order of their picks.
namespace faro::detail {

void fisherYates(From from, To to, const Picks& picks);
void thinasoMove(From from, To to, const Picks& picks);
void redraw(From from, To to, const Picks& picks);
void naive(From from, To to, const Picks& picks);
void riffle(From from, To to, const Picks& picks);
void overhand(From from, To to, const Picks& picks);
void coinSort(From from, To to, const Picks& picks);
void sattolo(From from, To to, const Picks& picks);

std::vector<Swap> naiveSwaps(Position size, const Amounts& amounts, const Picks& picks);
std::vector<Swap> sattoloSwaps(Position size, const Amounts& amounts, const Picks& picks);
/// Each card's rise ends with a swap of its place with itself.
std::vector<Swap> coinSortSwaps(Position size, const Amounts& amounts, const Picks& picks);

/// One of 0 to `bound` − 1. Throws InputError if the source gives anything else.
inline Position draw(const Picks& picks, std::size_t bound)
{
    const Position pick = picks(static_cast<Position>(bound));
    if (pick >= bound)
        throw InputError(message("The pick %1 is not below %2.", pick, bound));
    return pick;
}

} // namespace faro::detail
