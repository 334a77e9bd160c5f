#include <faro/doubling.h>
#include <faro/limits.h>

#include <numeric>

namespace faro {

std::vector<Doubling::Factor> Doubling::factors() const
{
    std::vector<Factor> result;
    for (const PrimePower& power : factorize(modulus))
        result.push_back({power, orderOfTwo(power.value())});
    return result;
}

std::uint64_t Doubling::next(std::uint64_t number) const
{
    if (number == modulus) // The bottom card, where it stays put.
        return number;
    if (isInverse)
        return number / 2 + (number % 2 == 0 ? 0 : modulus / 2 + 1);
    return number > modulus / 2 ? number - (modulus - number) : 2 * number;
}

Doubling::Sum Doubling::sumFrom(Index position, int firstNumber) const
{
    const Count from = toCount(position) + firstNumber;
    const Count to = toCount(next(position + topNumber) - topNumber) + firstNumber;
    Sum sum{isInverse ? to : from,
            static_cast<int>(topNumber) - firstNumber,
            {},
            false,
            isInverse ? from : to};
    sum.doubled = 2 * sum.single + sum.offset;
    sum.wraps = sum.doubled != sum.wrapped;
    return sum;
}

std::uint64_t Doubling::period(std::uint64_t number) const
{
    return orderOfTwo(modulus / std::gcd(number, modulus));
}

std::optional<Doubling> doublingOf(DeckSize size, const Routine& routine)
{
    const auto modulus = routine.modulus(size);
    if (!modulus)
        return {};
    const PerfectShuffle shuffle = *routine.moves().front().perfect();
    return Doubling{*modulus, shuffle.lead == Lead::top ? 0U : 1U, shuffle.undone};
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
        if (size >= limits::smallestDeck && orderOfTwo(modulus) == count)
            sizes.push_back(size);
    }
    std::ranges::sort(sizes);
    return sizes;
}

} // namespace faro
