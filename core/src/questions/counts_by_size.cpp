#include "numbers/montgomery.h"

#include <faro/cancel.h>
#include <faro/doubling.h>
#include <faro/limits.h>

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

/// As orderOfTwo does it, with the sieve to factor prime − 1.
std::uint32_t orderModuloPrime(std::uint32_t prime, std::span<const std::uint16_t> least)
{
    const detail::Montgomery field(prime);
    const int twos = std::countr_zero(prime - 1);
    std::uint32_t odd = (prime - 1) >> twos;
    for (std::uint32_t rest = odd; rest > 1;) {
        const std::uint32_t factor = least[rest / 2] == 0 ? rest : least[rest / 2];
        rest /= factor;
        if (field.powerOfTwo(std::uint64_t{odd / factor} << twos) == field.one())
            odd /= factor;
    }
    // Where 2 is not a square, its order keeps every factor of two.
    if (prime % 8 == 3 || prime % 8 == 5)
        return odd << twos;
    std::uint32_t order = odd;
    for (std::uint64_t x = twos == 1 ? field.one() : field.powerOfTwo(odd); x != field.one();
         x = field.multiply(x, x))
        order *= 2;
    return order;
}

} // namespace

CountsBySize::CountsBySize(DeckSize largest, const std::stop_token& stop)
{
    if (largest > limits::sievedDeck)
        throw InputError(
            message("Too many sizes to count at once: the limit is %1.", limits::sievedDeck));
    m_orders.assign(largest / 2 + 1, 1);
    const std::vector<std::uint16_t> least = leastFactors(m_orders.size());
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
        m_orders[i] = rest == 1 ? static_cast<std::uint32_t>(orderOfTwo(modulus))
                                : a / std::gcd(a, b % a) * b;
    }
}

std::span<const std::uint32_t> CountsBySize::counts(Lead lead) const
{
    return std::span(m_orders).subspan(lead == Lead::top ? 0 : 1, m_orders.size() - 1);
}

} // namespace faro
