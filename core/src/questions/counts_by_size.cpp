
#include "numbers/montgomery.h"

#include <faro/doubling.h>
#include <faro/limits.h>
#include <faro/message.h>

#include <algorithm>
#include <array>
#include <bit>
#include <numeric>

namespace faro {
namespace {

/// The least prime factor of each odd number n, at n / 2; 0 for a prime.
std::vector<std::uint16_t> leastFactors(std::size_t count)
{
    std::vector<std::uint16_t> least(count);
    for (std::size_t prime = 3; prime * prime / 2 < count; prime += 2) {
        if (least[prime / 2] != 0)
            continue;
        for (std::size_t i = prime * prime / 2; i < count; i += prime)
            least[i] = least[i] == 0 ? static_cast<std::uint16_t>(prime) : least[i];
    }
    return least;
}

/// Powers of two modulo a prime below 2²⁸, by Montgomery's method on 32 bits. Residues may run to
/// twice the prime, which spares each step a comparison.
class SmallField {
public:
    explicit SmallField(std::uint32_t prime)
        : m_prime(prime), m_inverse(0 - static_cast<std::uint32_t>(detail::wordInverse(prime))),
          m_one((0 - prime) % prime)
    {
    }

    /// Whether 2 to each power is 1. Several cost little more than one, as their steps overlap.
    template <std::size_t Lanes>
    std::array<bool, Lanes> returnsToOne(const std::array<std::uint32_t, Lanes>& exponents) const
    {
        std::array<std::uint64_t, Lanes> powers{};
        powers.fill(m_one);
        for (int bit = 31 - std::countl_zero(std::ranges::max(exponents)); bit >= 0; --bit) {
            for (std::size_t lane = 0; lane < Lanes; ++lane) {
                const std::uint64_t product =
                    powers[lane] * (powers[lane] << (exponents[lane] >> bit & 1));
                const std::uint32_t quotient = static_cast<std::uint32_t>(product) * m_inverse;
                powers[lane] = (product + std::uint64_t{quotient} * m_prime) >> 32;
            }
        }
        std::array<bool, Lanes> isOne{};
        for (std::size_t lane = 0; lane < Lanes; ++lane)
            isOne[lane] = powers[lane] == m_one || powers[lane] == m_one + m_prime;
        return isOne;
    }

private:
    std::uint32_t m_prime;
    std::uint32_t m_inverse;
    std::uint32_t m_one;
};

/// As orderOf does it, with the sieve to factor prime − 1.
std::uint32_t orderModuloPrime(std::uint32_t prime, std::span<const std::uint16_t> least)
{
    const SmallField field(prime);
    std::uint32_t order = prime - 1;
    const auto strip = [&](std::uint32_t factor) {
        do
            order /= factor;
        while (order % factor == 0 && field.returnsToOne(std::array{order / factor})[0]);
    };
    // Euler's criterion says whether the first factor of two can go.
    if (prime % 8 == 1 || prime % 8 == 7)
        strip(2);
    for (std::uint32_t rest = order >> std::countr_zero(order); rest > 1;) {
        std::array<std::uint32_t, 3> factors{};
        std::array<std::uint32_t, 3> exponents{1, 1, 1};
        for (std::size_t lane = 0; lane < factors.size() && rest > 1; ++lane) {
            factors[lane] = least[rest / 2] == 0 ? rest : least[rest / 2];
            exponents[lane] = order / factors[lane];
            while (rest % factors[lane] == 0)
                rest /= factors[lane];
        }
        const auto isSpare = field.returnsToOne(exponents);
        for (std::size_t lane = 0; lane < factors.size(); ++lane) {
            if (isSpare[lane])
                strip(factors[lane]);
        }
    }
    return order;
}

/// Least common multiples, by table where the first number is small, as a least prime's order is.
class LeastMultiples {
public:
    LeastMultiples()
    {
        for (std::uint32_t a = 1; a < side; ++a) {
            for (std::uint32_t b = 0; b < a; ++b)
                m_lacking[a * side + b] = static_cast<std::uint8_t>(a / std::gcd(a, b));
        }
    }

    std::uint32_t operator()(std::uint32_t a, std::uint32_t b) const
    {
        return b * (a < side ? m_lacking[a * side + b % a] : a / std::gcd(a, b % a));
    }

private:
    static constexpr std::uint32_t side = 256;
    std::vector<std::uint8_t> m_lacking = std::vector<std::uint8_t>(std::size_t{side} * side);
};

} // namespace

CountsBySize::CountsBySize(DeckSize largest, const std::stop_token& stop, DeckSize piles)
    : m_piles(piles)
{
    if (largest > limits::sievedDeck)
        throw InputError(
            message("Too many sizes to count at once: the limit is %1.", limits::sievedDeck));
    if (piles == 2) {
        sieve(largest, stop);
        return;
    }
    for (const bool isIn : {false, true}) {
        for (DeckSize size = piles; size <= largest; size += piles) {
            throwIfCancelled(stop);
            m_orders.push_back(
                static_cast<std::uint32_t>(orderOf(piles, isIn ? size + 1 : size - 1)));
        }
    }
}

void CountsBySize::sieve(DeckSize largest, const std::stop_token& stop)
{
    m_orders.assign(largest / 2 + 1, 1);
    const std::vector<std::uint16_t> least = leastFactors(m_orders.size());
    const LeastMultiples leastMultiple;
    for (std::uint32_t i = 1; i < m_orders.size(); ++i) {
        if (i % 0x10000 == 0)
            throwIfCancelled(stop);
        const std::uint32_t modulus = 2 * i + 1;
        const std::uint32_t prime = least[i];
        if (prime == 0) {
            m_orders[i] = orderModuloPrime(modulus, least);
            continue;
        }
        std::uint32_t power = prime;
        std::uint32_t rest = modulus / prime;
        for (; rest % prime == 0; rest /= prime)
            power *= prime;
        const std::uint32_t a = m_orders[power / 2];
        const std::uint32_t b = m_orders[rest / 2];
        m_orders[i] =
            rest == 1 ? static_cast<std::uint32_t>(orderOf(2, modulus)) : leastMultiple(a, b);
    }
}

std::span<const std::uint32_t> CountsBySize::counts(Lead lead) const
{
    const std::size_t sizes = m_piles == 2 ? m_orders.size() - 1 : m_orders.size() / 2;
    return lead == Lead::top ? std::span(m_orders).first(sizes) : std::span(m_orders).last(sizes);
}

bool CountsBySize::reachesLongestCount(Lead lead) const
{
    DeckSize size = 0;
    return std::ranges::any_of(counts(lead), [&](std::uint32_t count) {
        size += m_piles;
        return count == longestCount(size, lead);
    });
}

} // namespace faro
