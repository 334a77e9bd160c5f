#pragma once

#include <cstdint>
#include <gmpxx.h>

namespace faro {

/// A place in a deck, counted from 0 at the top. Text for people counts from 1.
using Position = std::uint32_t;

/// A card, known by the position at which it started. Equal labels are still different cards.
using Card = std::uint32_t;

/// A number of cards. Decks too large to hold can still be counted.
using DeckSize = std::uint64_t;

/// A position or a card, counted from 0, in a deck that may be too large to hold.
using Index = std::uint64_t;

/// A number of shuffles, rounds or steps, exact at any length.
using Count = mpz_class;

} // namespace faro
