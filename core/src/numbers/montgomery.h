#pragma once

#include <bit>
#include <cstdint>

#ifdef _MSC_VER
#include <__msvc_int128.hpp>
#endif

namespace faro::detail {

#ifdef _MSC_VER
using Wide = std::_Unsigned128;
#else
__extension__ using Wide = unsigned __int128;
#endif

/// Returns the x for which odd × x ≡ 1 modulo 2⁶⁴. Each iteration of Newton's method doubles the
/// number of correct bits.
constexpr std::uint64_t wordInverse(std::uint64_t odd)
{
    std::uint64_t inverse = (3 * odd) ^ 2;
    for (int step = 0; step < 4; ++step)
        inverse *= 2 - odd * inverse;
    return inverse;
}

/// Arithmetic modulo an odd number with no division, on residues held as x × 2⁶⁴.
class Montgomery {
public:
    explicit Montgomery(std::uint64_t modulus)
        : m_modulus(modulus), m_inverse(wordInverse(modulus)), m_one((0 - modulus) % modulus)
    {
    }

    std::uint64_t one() const { return m_one; }

    std::uint64_t residue(std::uint64_t number) const
    {
        return static_cast<std::uint64_t>((Wide{number} << 64) % m_modulus);
    }

    std::uint64_t subtract(std::uint64_t a, std::uint64_t b) const
    {
        return a - b + (a < b ? m_modulus : 0);
    }

    std::uint64_t add(std::uint64_t a, std::uint64_t b) const { return subtract(a, m_modulus - b); }

    std::uint64_t multiply(std::uint64_t a, std::uint64_t b) const
    {
        const Wide product = Wide{a} * b;
        const std::uint64_t quotient = static_cast<std::uint64_t>(product) * m_inverse;
        return subtract(static_cast<std::uint64_t>(product >> 64),
                        static_cast<std::uint64_t>((Wide{quotient} * m_modulus) >> 64));
    }

    std::uint64_t power(std::uint64_t base, std::uint64_t exponent) const
    {
        std::uint64_t result = m_one;
        for (; exponent != 0; exponent >>= 1) {
            result = multiply(result, (exponent & 1) != 0 ? base : m_one);
            base = multiply(base, base);
        }
        return result;
    }

    /// Returns the residue of 2 to the power `exponent`. It works from the highest bit down, so
    /// that multiplying by the base is only an addition.
    std::uint64_t powerOfTwo(std::uint64_t exponent) const
    {
        std::uint64_t result = m_one;
        for (std::uint64_t bit = std::bit_floor(exponent); bit != 0; bit >>= 1) {
            result = multiply(result, result);
            result = add(result, result & (0 - static_cast<std::uint64_t>((exponent & bit) != 0)));
        }
        return result;
    }

private:
    std::uint64_t m_modulus;
    std::uint64_t m_inverse;
    std::uint64_t m_one;
};

} // namespace faro::detail
