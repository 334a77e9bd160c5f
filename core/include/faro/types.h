#pragma once

#include <cstdint>
#include <functional>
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

using Seed = std::uint64_t;

/// A source of random picks: given n, it returns one of 0 to n − 1.
using Picks = std::function<Position(Position)>;

/// The picks of one move of one round, both counted from 0. They are the same with every compiler
/// and in every release: xoshiro256** seeded through SplitMix64, with Lemire's unbiased draw.
Picks seededPicks(Seed seed, std::uint64_t round = 0, std::uint64_t move = 0);

// GMP's own conversions go through `long`, which may have only 32 bits. These two never lose any.

inline Count toCount(std::uint64_t number)
{
    Count count;
    mpz_import(count.get_mpz_t(), 1, 1, sizeof number, 0, 0, &number);
    return count;
}

/// For a count from 0 to 2⁶⁴ − 1. Of any other, it gives the low 64 bits of its magnitude.
inline std::uint64_t toWord(const Count& count)
{
    std::uint64_t word = 0;
    for (int limb = 0; limb * GMP_NUMB_BITS < 64; ++limb)
        word |= std::uint64_t{mpz_getlimbn(count.get_mpz_t(), limb)} << limb * GMP_NUMB_BITS;
    return word;
}

} // namespace faro
