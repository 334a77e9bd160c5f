#include "numbers/elliptic_curves.h"
#include "numbers/montgomery.h"

#include <faro/number_theory.h>

#include <algorithm>
#include <array>
#include <limits>
#include <numeric>

namespace faro {
namespace {

using detail::Montgomery;

/// Tests divisibility by one multiplication: n × inverse is n / prime just when it is small.
struct TrialPrime {
    std::uint64_t prime = 0;
    std::uint64_t inverse = 0;
    std::uint64_t largestQuotient = 0;
};

constexpr auto trialPrimes = [] {
    std::array<TrialPrime, 256> primes;
    std::size_t found = 0;
    for (std::uint64_t n = 3; found < primes.size(); n += 2) {
        if (std::none_of(primes.begin(), primes.begin() + found,
                         [n](const TrialPrime& p) { return n % p.prime == 0; })) {
            primes[found++] = {n, detail::wordInverse(n),
                               std::numeric_limits<std::uint64_t>::max() / n};
        }
    }
    return primes;
}();

/// Miller–Rabin, for a number with no trial prime as a factor. The prime bases to 37 decide every
/// 64-bit number, and those to 7 every number below 3,215,031,751.
bool isPrime(std::uint64_t number)
{
    if (number < trialPrimes.back().prime * trialPrimes.back().prime)
        return true;
    const Montgomery field(number);
    const std::uint64_t minusOne = number - field.one();
    const int twos = std::countr_zero(number - 1);
    for (const std::uint64_t base : {2U, 3U, 5U, 7U, 11U, 13U, 17U, 19U, 23U, 29U, 31U, 37U}) {
        if (base > 7 && number < 3'215'031'751)
            break;
        std::uint64_t x = field.power(field.residue(base), (number - 1) >> twos);
        if (x == field.one())
            continue;
        for (int squarings = 1; squarings < twos && x != minusOne; ++squarings)
            x = field.multiply(x, x);
        if (x != minusOne)
            return false;
    }
    return true;
}

/// Pollard's rho with Brent's doubling, on the walk x² − `offset`. Returns a divisor above 1, which
/// is `number` itself when the walk fails. One gcd serves `batch` steps.
std::uint64_t rho(std::uint64_t number, std::uint64_t offset, std::uint64_t batch)
{
    const Montgomery field(number);
    std::uint64_t hare = 2;
    std::uint64_t product = 1;
    for (std::uint64_t lap = batch;; lap *= 2) {
        const std::uint64_t turtle = hare;
        for (std::uint64_t done = 0; done < lap; done += batch) {
            for (std::uint64_t step = 0; step < batch; ++step) {
                hare = field.subtract(field.multiply(hare, hare), offset);
                product = field.multiply(product, field.subtract(hare, turtle));
            }
            if (const std::uint64_t divisor = std::gcd(product, number); divisor != 1)
                return divisor;
        }
    }
}

void collectLargePrimes(std::uint64_t number, std::vector<std::uint64_t>& primes)
{
    if (isPrime(number)) {
        primes.push_back(number);
        return;
    }
    // Rho is quicker on small numbers, and splits what no curve does. A batch that catches every
    // factor at once is useless, so each retry takes smaller ones.
    std::uint64_t divisor =
        number >> 38 == 0 ? number : detail::divisorByCurves(number).value_or(number);
    for (std::uint64_t offset = 3, batch = 128; divisor == number; ++offset, batch = batch / 4 + 1)
        divisor = rho(number, offset, batch);
    collectLargePrimes(divisor, primes);
    collectLargePrimes(number / divisor, primes);
}

} // namespace

std::uint64_t PrimePower::value() const
{
    std::uint64_t result = 1;
    for (unsigned i = 0; i < exponent; ++i)
        result *= prime;
    return result;
}

std::vector<PrimePower> factorize(std::uint64_t number)
{
    if (number == 0)
        return {};
    std::vector<std::uint64_t> primes;
    for (; number % 2 == 0; number /= 2)
        primes.push_back(2);
    for (const TrialPrime& trial : trialPrimes) {
        for (; number * trial.inverse <= trial.largestQuotient; number *= trial.inverse)
            primes.push_back(trial.prime);
    }
    if (number > 1)
        collectLargePrimes(number, primes);

    std::ranges::sort(primes);
    std::vector<PrimePower> factors;
    for (const std::uint64_t prime : primes) {
        if (factors.empty() || factors.back().prime != prime)
            factors.push_back({prime, 0});
        ++factors.back().exponent;
    }
    return factors;
}

} // namespace faro
