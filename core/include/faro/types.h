#pragma once

#include <cstdint>
#include <functional>
#include <gmpxx.h>

namespace faro {

/// A place in a deck, counted from 0 at the top. Text for people counts from 1.
using Position = std::uint32_t;

/// A card, identified by the position at which it started. Two cards with equal labels are still
/// different cards.
using Card = std::uint32_t;

/// A number of cards. It is wide enough for decks that are too large to hold in memory, whose cycle
/// counts can still be found.
using DeckSize = std::uint64_t;

/// A position or a card, counted from 0, in a deck that may be too large to hold in memory.
using Index = std::uint64_t;

/// A number of shuffles, rounds or moves. It is exact however large it is.
using Count = mpz_class;

using Seed = std::uint64_t;

/// A source of random picks: given n, it returns one of 0 to n − 1.
using Picks = std::function<Position(Position)>;

/// Returns the source of picks for one move of one round, both counted from 0. The picks are the
/// same with every compiler and in every release. They come from xoshiro256**, seeded through
/// SplitMix64, with Lemire's unbiased draw.
Picks seededPicks(Seed seed, std::uint64_t round = 0, std::uint64_t move = 0);

// GMP's own conversions go through `long`, which may have only 32 bits. The two functions below
// keep all 64.

inline Count toCount(std::uint64_t number)
{
    Count count;
    mpz_import(count.get_mpz_t(), 1, 1, sizeof number, 0, 0, &number);
    return count;
}

/// Converts a count from 0 to 2⁶⁴ − 1 exactly. For any other count, returns the low 64 bits of its
/// magnitude.
inline std::uint64_t toWord(const Count& count)
{
    std::uint64_t word = 0;
    for (int limb = 0; limb * GMP_NUMB_BITS < 64; ++limb)
        word |= std::uint64_t{mpz_getlimbn(count.get_mpz_t(), limb)} << limb * GMP_NUMB_BITS;
    return word;
}

} // namespace faro
