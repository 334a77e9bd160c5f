#pragma once

#include <faro/cycle_count.h>
#include <faro/number_theory.h>
#include <faro/perfect_shuffle.h>
#include <faro/routine.h>

namespace faro {

/// The arithmetic that explains a perfect shuffle's cycle count: the shuffle doubles the number of
/// each card's position, modulo an odd number. In P piles it multiplies by P. No cards are stored,
/// so this works at any size.
struct Doubling {
    struct Factor {
        PrimePower power;
        std::uint64_t period = 0; ///< The multiplicative order of the multiplier modulo `power`.
    };

    std::uint64_t modulus = 1;
    std::uint64_t topNumber = 0; ///< The top position's number: 0 for `out` and 1 for `in`.
    bool isInverse = false;      ///< True if the move undoes a perfect shuffle.
    /// What one shuffle multiplies the number of a position by, which is its number of piles.
    std::uint64_t multiplier = 2;

    /// Returns the prime-power factors of the modulus. The cycle count is the least common multiple
    /// of their periods.
    std::vector<Factor> factors() const;

    /// Returns the number of the position to which one shuffle takes the card at `number`.
    std::uint64_t next(std::uint64_t number) const { return after(number, 1); }

    /// Returns the number of the position to which `shuffles` shuffles take the card at `number`.
    std::uint64_t after(std::uint64_t number, std::uint64_t shuffles) const;

    /// The first power of the multiplier that leaves a remainder of 1: `power` = `quotient` ×
    /// modulus + 1.
    struct Homecoming {
        Count power;
        Count quotient;
    };

    /// The result is empty if the power has more than 18 digits, which no one would read.
    std::optional<Homecoming> homecoming() const;

    /// The calculation of one card's new position, in a given numbering of the positions: `wrapped`
    /// is multiplier × `single` + `offset` − `wraps` × modulus. For a move that undoes a shuffle,
    /// the calculation is read backwards.
    struct Sum {
        Count single;
        Count offset;
        Count wraps;
        Count wrapped;
        /// The cards in the piles above the card's own, of which there are `wraps`.
        Count cutOff{};
    };

    /// Returns the calculation for the card that leaves `position`, with the positions numbered
    /// from `firstNumber` at the top.
    Sum sumFrom(Index position, int firstNumber) const;

    /// Returns how many shuffles bring the card at `number` back to where it started.
    std::uint64_t period(std::uint64_t number) const;
};

/// Returns the routine's Doubling. The result is empty unless the routine is a single perfect
/// shuffle, or the inverse of one.
std::optional<Doubling> doublingOf(DeckSize size, const Routine& routine);

/// Returns the longest cycle count that a size can have, which is one less than its modulus. A size
/// has that count just when the modulus is prime, and the number of piles is a primitive root of
/// it.
constexpr DeckSize longestCount(DeckSize size, Lead lead)
{
    return lead == Lead::top ? size - 2 : size;
}

/// Returns the multiples of `piles` up to `largest` whose moduli are one less than a power of
/// `piles`. They come home sooner than any larger size.
std::vector<DeckSize> quickestSizes(DeckSize largest, Lead lead, DeckSize piles = 2);

/// The cycle counts of a perfect shuffle for every size up to a limit that its piles divide.
class CountsBySize {
public:
    /// Two piles take a sieve, in roughly linear time and two bytes for each card of the largest
    /// deck. More piles take a microsecond or two for each size. Throws InputError if `largest`
    /// exceeds limits::sievedDeck.
    explicit CountsBySize(DeckSize largest, const std::stop_token& stop = {}, DeckSize piles = 2);

    DeckSize piles() const { return m_piles; }

    /// Returns the cycle counts. The count for size piles × (i + 1) is at index i.
    std::span<const std::uint32_t> counts(Lead lead = Lead::top) const;

    /// Returns whether any of the sizes has its longestCount. It takes linear time if none has.
    bool reachesLongestCount(Lead lead) const;

private:
    void sieve(DeckSize largest, const std::stop_token& stop);

    DeckSize m_piles;
    /// The counts of out-shuffles, and then those of in-shuffles. For two piles they overlap in all
    /// but one, since each even size shares a modulus with the next.
    std::vector<std::uint32_t> m_orders;
};

} // namespace faro
