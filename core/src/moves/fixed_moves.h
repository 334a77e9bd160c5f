#pragma once

#include "moves/move_table.h"

// Each writes the deck that it makes of `from` into `to`. `amount` is at most their size.
namespace faro::detail {

void outShuffle(From from, To to, Position amount);
void inShuffle(From from, To to, Position amount);
void antiOut(From from, To to, Position amount);
void antiIn(From from, To to, Position amount);
void cutDeck(From from, To to, Position amount);
void reverseTop(From from, To to, Position amount);
void weaveOut(From from, To to, Position amount);
void weaveIn(From from, To to, Position amount);
void dealPiles(From from, To to, Position amount);
void monge(From from, To to, Position amount);
void milk(From from, To to, Position amount);
void downUnder(From from, To to, Position amount);

} // namespace faro::detail
