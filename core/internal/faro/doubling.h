#pragma once

#include <faro/cycle_count.h>
#include <faro/number_theory.h>
#include <faro/perfect_shuffle.h>
#include <faro/routine.h>

namespace faro {

/// Why a perfect shuffle has its count: it doubles each card's number, modulo an odd number. It
/// holds no cards, so it serves any size.
struct Doubling {
    struct Factor {
        PrimePower power;
        std::uint64_t period = 0; ///< The order of 2 modulo that power.
    };

    std::uint64_t modulus = 1;
    std::uint64_t topNumber = 0; ///< The top position's number: 0 for `out` and 1 for `in`.
    bool halves = false;         ///< The move undoes a perfect shuffle.

    /// The count is the least common multiple of their periods.
    std::vector<Factor> factors() const;

    /// The number that `number` has after one shuffle.
    std::uint64_t next(std::uint64_t number) const;

    /// One card's sum in a numbering of the positions: 2 × `single` + `offset` is `doubled`, and
    /// that less the modulus, if it `wraps`, is `wrapped`. A move that halves reads it backwards.
    struct Sum {
        Count single;
        int offset = 0;
        Count doubled;
        bool wraps = false;
        Count wrapped;
    };

    /// For the card that leaves `position`, where the top position is called `firstNumber`.
    Sum sumFrom(Index position, int firstNumber) const;

    /// The shuffles that bring the card with `number` home.
    std::uint64_t period(std::uint64_t number) const;
};

/// Empty unless the routine is a single perfect shuffle, or undoes one.
std::optional<Doubling> doublingOf(DeckSize size, const Routine& routine);

/// The cycle counts of every even size up to a limit, found together by a sieve.
class CountsBySize {
public:
    /// About linear, and two bytes a card. Throws InputError past limits::sievedDeck.
    explicit CountsBySize(DeckSize largest, const std::stop_token& stop = {});

    /// The count of size 2 × (i + 1) is at index i.
    std::span<const std::uint32_t> counts(Lead lead = Lead::top) const;

private:
    std::vector<std::uint32_t> m_orders; ///< Of 2, modulo 1, 3, 5, …
};

} // namespace faro
