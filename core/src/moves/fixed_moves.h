#pragma once

#include "moves/move_table.h"

// The moves that are not random. Each applies its move to the deck `from` and writes the result
// into `to`. The amounts must be valid for the size of the deck.
namespace faro::detail {

void outShuffle(From from, To to, const Amounts& amounts);
void inShuffle(From from, To to, const Amounts& amounts);
void antiOut(From from, To to, const Amounts& amounts);
void antiIn(From from, To to, const Amounts& amounts);
void outShuffleOfPiles(From from, To to, const Amounts& amounts);
void inShuffleOfPiles(From from, To to, const Amounts& amounts);
void cutDeck(From from, To to, const Amounts& amounts);
void reverseTop(From from, To to, const Amounts& amounts);
void weaveOut(From from, To to, const Amounts& amounts);
void weaveIn(From from, To to, const Amounts& amounts);
void dealPiles(From from, To to, const Amounts& amounts);
void monge(From from, To to, const Amounts& amounts);
void milk(From from, To to, const Amounts& amounts);
void downUnder(From from, To to, const Amounts& amounts);
void underDown(From from, To to, const Amounts& amounts);
void josephus(From from, To to, const Amounts& amounts);
void permuteTop(From from, To to, const Amounts& amounts);
void runCards(From from, To to, const Amounts& amounts);
void moveBlock(From from, To to, const Amounts& amounts);
void swapCards(From from, To to, const Amounts& amounts);
void weaveBeneath(From from, To to, const Amounts& amounts);
void weaveAtBottom(From from, To to, const Amounts& amounts);
void stuckOut(From from, To to, const Amounts& amounts);
void stuckIn(From from, To to, const Amounts& amounts);
void horseshoeOut(From from, To to, const Amounts& amounts);
void horseshoeIn(From from, To to, const Amounts& amounts);

} // namespace faro::detail
