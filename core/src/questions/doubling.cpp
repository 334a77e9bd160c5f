#include <faro/doubling.h>
#include <faro/limits.h>

#include <numeric>

namespace faro {

std::vector<Doubling::Factor> Doubling::factors() const
{
    std::vector<Factor> result;
    for (const PrimePower& power : factorize(modulus))
        result.push_back({power, orderOf(multiplier, power.value())});
    return result;
}

std::uint64_t Doubling::after(std::uint64_t number, std::uint64_t shuffles) const
{
    if (number == modulus)
        return number;
    // GMP takes a negative exponent to mean the inverse.
    const Count exponent = isInverse ? Count(-toCount(shuffles)) : toCount(shuffles);
    const Count divisor = toCount(modulus);
    Count factor = toCount(multiplier);
    mpz_powm(factor.get_mpz_t(), factor.get_mpz_t(), exponent.get_mpz_t(), divisor.get_mpz_t());
    return toWord(factor * toCount(number) % divisor);
}

std::optional<Doubling::Homecoming> Doubling::homecoming() const
{
    const Count tooLong = toCount(1'000'000'000'000'000'000);
    Count power = 1;
    for (std::uint64_t left = period(1); left > 0; --left) {
        power *= toCount(multiplier);
        if (power >= tooLong)
            return {};
    }
    return Homecoming{power, (power - 1) / toCount(modulus)};
}

Doubling::Sum Doubling::sumFrom(Index position, int firstNumber) const
{
    const Count from = toCount(position) + firstNumber;
    const Count to = toCount(next(position + topNumber) - topNumber) + firstNumber;
    Sum sum{isInverse ? to : from,
            (toCount(multiplier) - 1) * (toCount(topNumber) - firstNumber),
            {},
            isInverse ? from : to};
    sum.wraps = (toCount(multiplier) * sum.single + sum.offset - sum.wrapped) / toCount(modulus);
    // A pile above the card has (modulus + 1) ÷ piles cards for `out`, and (modulus − 1) ÷ piles
    // for `in`.
    sum.cutOff = sum.wraps * (toCount(modulus) + (topNumber == 0 ? 1 : -1)) / toCount(multiplier);
    return sum;
}

std::uint64_t Doubling::period(std::uint64_t number) const
{
    return orderOf(multiplier, modulus / std::gcd(number, modulus));
}

std::optional<Doubling> doublingOf(DeckSize size, const Routine& routine)
{
    const auto modulus = routine.modulus(size);
    if (!modulus)
        return {};
    const PerfectShuffle shuffle = *routine.moves().front().perfect();
    return Doubling{*modulus, shuffle.lead == Lead::top ? 0U : 1U, shuffle.undone, shuffle.piles};
}

std::vector<DeckSize> quickestSizes(DeckSize largest, Lead lead, DeckSize piles)
{
    std::vector<DeckSize> sizes;
    for (Count power = toCount(piles); power <= toCount(largest) + 2; power *= toCount(piles)) {
        const Count size = lead == Lead::top ? power : Count(power - 2);
        if (size > 0 && size <= toCount(largest) && size % toCount(piles) == 0)
            sizes.push_back(toWord(size));
    }
    return sizes;
}

std::vector<DeckSize> sizesWithCount(std::uint64_t count, Lead lead)
{
    if (count < 1 || count > limits::listedCount)
        throw InputError(message("Sizes can be listed for counts from 1 to %1, not %2.",
                                 limits::listedCount, count));
    // The modulus of such a size divides 2^count − 1.
    std::vector<std::uint64_t> moduli{1};
    for (const PrimePower& factor : factorize((std::uint64_t{1} << count) - 1)) {
        const std::size_t known = moduli.size();
        for (std::size_t i = 0; i < known * factor.exponent; ++i)
            moduli.push_back(moduli[i] * factor.prime);
    }
    std::vector<DeckSize> sizes;
    for (const std::uint64_t modulus : moduli) {
        const DeckSize size = lead == Lead::top ? modulus + 1 : modulus - 1;
        if (size >= limits::smallestDeck && orderOf(2, modulus) == count)
            sizes.push_back(size);
    }
    std::ranges::sort(sizes);
    return sizes;
}

} // namespace faro
