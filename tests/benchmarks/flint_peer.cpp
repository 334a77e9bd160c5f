#include "flint_peer.h"

#include <flint/ulong_extras.h>
#include <numeric>
#include <span>

namespace faro::bench {
namespace {

n_factor_t factorsOf(std::uint64_t number)
{
    n_factor_t factors;
    n_factor_init(&factors);
    n_factor(&factors, number, 0);
    return factors;
}

} // namespace

// FLINT has no function for an order. This takes Euler's totient of each prime power, and divides
// it by each of its own primes for as long as 2 to that power is still 1.
std::uint64_t flintOrderOfTwo(std::uint64_t modulus)
{
    std::uint64_t order = 1;
    const n_factor_t factors = factorsOf(modulus);
    for (int i = 0; i < factors.num; ++i) {
        const std::uint64_t power = n_pow(factors.p[i], static_cast<std::uint64_t>(factors.exp[i]));
        const std::uint64_t inverse = n_preinvert_limb(power);
        std::uint64_t period = power - power / factors.p[i];
        const n_factor_t divisors = factorsOf(period);
        for (const std::uint64_t prime :
             std::span(divisors.p, static_cast<std::size_t>(divisors.num))) {
            while (period % prime == 0
                   && n_powmod2_ui_preinv(2, period / prime, power, inverse) == 1)
                period /= prime;
        }
        order = std::lcm(order, period);
    }
    return order;
}

} // namespace faro::bench
