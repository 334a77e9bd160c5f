#include "numbers/montgomery.h"

#include <faro/message.h>
#include <faro/number_theory.h>

#include <numeric>

namespace faro {
namespace {

using detail::Montgomery;

/// The order divides prime − 1, so strip from that every factor that is not needed.
std::uint64_t orderModuloPrime(std::uint64_t prime)
{
    const Montgomery field(prime);
    std::uint64_t order = prime - 1;
    for (const PrimePower& factor : factorize(prime - 1)) {
        while (order % factor.prime == 0 && field.powerOfTwo(order / factor.prime) == field.one())
            order /= factor.prime;
    }
    return order;
}

/// Each further power of the prime usually multiplies the order by it, but not always (1093²).
std::uint64_t liftOrder(std::uint64_t order, std::uint64_t prime, std::uint64_t primePower)
{
    const Montgomery ring(primePower);
    while (primePower != prime && ring.powerOfTwo(order) != ring.one())
        order *= prime;
    return order;
}

} // namespace

std::uint64_t orderOfTwo(std::uint64_t modulus)
{
    if (modulus % 2 == 0)
        throw InputError(message("Doubling never returns to 1 modulo %1, which is even.", modulus));
    std::uint64_t order = 1;
    for (const PrimePower& factor : factorize(modulus)) {
        order = std::lcm(order,
                         liftOrder(orderModuloPrime(factor.prime), factor.prime, factor.value()));
    }
    return order;
}

} // namespace faro
