#include "numbers/elliptic_curves.h"

#include "numbers/montgomery.h"

#include <algorithm>
#include <array>
#include <numeric>
#include <utility>

namespace faro::detail {
namespace {

/// A point's x, as the fraction x / z. Modulo a prime of the number, z is 0 at infinity.
struct Point {
    std::uint64_t x = 0;
    std::uint64_t z = 0;
};

/// A Montgomery curve of Suyama's family, whose order modulo any prime is a multiple of 12.
class Curve {
public:
    Curve(const Montgomery& ring, std::uint64_t sigma) : m_ring(ring)
    {
        const std::uint64_t u = ring.residue(sigma * sigma - 5);
        const std::uint64_t v = ring.residue(4 * sigma);
        const auto cube = [&](std::uint64_t n) { return ring.multiply(square(n), n); };
        m_start = {cube(u), cube(v)};
        m_above =
            ring.multiply(cube(ring.subtract(v, u)), ring.add(ring.add(u, u), ring.add(u, v)));
        m_below = ring.multiply(m_start.x, ring.residue(64 * sigma));
    }

    Point start() const { return m_start; }

    Point twice(Point p) const
    {
        const std::uint64_t sum = square(m_ring.add(p.x, p.z));
        const std::uint64_t difference = square(m_ring.subtract(p.x, p.z));
        const std::uint64_t cross = m_ring.subtract(sum, difference);
        const std::uint64_t scaled = m_ring.multiply(m_below, difference);
        return {m_ring.multiply(scaled, sum),
                m_ring.multiply(m_ring.add(scaled, m_ring.multiply(m_above, cross)), cross)};
    }

    /// p + q, given p − q.
    Point sum(Point p, Point q, Point gap) const
    {
        const std::uint64_t a = m_ring.multiply(m_ring.subtract(p.x, p.z), m_ring.add(q.x, q.z));
        const std::uint64_t b = m_ring.multiply(m_ring.add(p.x, p.z), m_ring.subtract(q.x, q.z));
        return {m_ring.multiply(gap.z, square(m_ring.add(a, b))),
                m_ring.multiply(gap.x, square(m_ring.subtract(a, b)))};
    }

    /// By Montgomery's ladder, whose two rungs are always p apart.
    Point times(Point p, std::uint64_t factor) const
    {
        std::array rungs{p, twice(p)};
        for (std::uint64_t bit = std::bit_floor(factor) >> 1; bit != 0; bit >>= 1) {
            const std::size_t set = (factor & bit) != 0 ? 1 : 0;
            const Point between = sum(rungs[0], rungs[1], p);
            rungs[set] = twice(rungs[set]);
            rungs[1 - set] = between;
        }
        return rungs[0];
    }

private:
    std::uint64_t square(std::uint64_t n) const { return m_ring.multiply(n, n); }

    const Montgomery& m_ring;
    Point m_start;
    std::uint64_t m_above = 0; ///< The curve's (A + 2) / 4 is this over the next.
    std::uint64_t m_below = 0;
};

/// The small primes and their powers, to 199, gathered into words. A prefix serves for less effort.
constexpr std::array<std::uint64_t, 6> smoothWords{
    64ULL * 27 * 25 * 49 * 11 * 13 * 17 * 19 * 23 * 29 * 31 * 37,
    2ULL * 3 * 41 * 43 * 47 * 53 * 59 * 61 * 67 * 71 * 73,
    5ULL * 79 * 83 * 89 * 97 * 101 * 103 * 107 * 109,
    11ULL * 113 * 127 * 131 * 137 * 139 * 149,
    13ULL * 151 * 157 * 163 * 167 * 173,
    179ULL * 181 * 191 * 193 * 197 * 199};

/// A product that is 0 modulo a prime where p's order is one more prime, below about 60 ×
/// `strides`. Every such prime is a multiple of 60, plus or minus one of eight small numbers.
std::uint64_t secondStage(const Montgomery& ring, const Curve& curve, Point p, std::size_t strides)
{
    std::array<Point, 15> odd{p};
    const Point two = curve.twice(p);
    for (std::size_t i = 1; i < odd.size(); ++i)
        odd[i] = curve.sum(odd[i - 1], two, odd[i < 2 ? 0 : i - 2]);
    const Point stride = curve.twice(curve.twice(odd[7]));
    std::array products{p.z, ring.one()}; // Two, so that the multiplications can overlap.
    for (Point here = stride, next = curve.twice(stride); strides > 0; --strides) {
        for (const std::size_t near : {1U, 7U, 11U, 13U, 17U, 19U, 23U, 29U}) {
            const Point q = odd[near / 2];
            products = {products[1],
                        ring.multiply(products[0], ring.subtract(ring.multiply(here.x, q.z),
                                                                 ring.multiply(q.x, here.z)))};
        }
        here = std::exchange(next, curve.sum(next, stride, here));
    }
    return ring.multiply(products[0], products[1]);
}

} // namespace

std::optional<std::uint64_t> divisorByCurves(std::uint64_t number)
{
    const Montgomery ring(number);
    // Most numbers have a small factor, so the first curves take little trouble.
    const auto mostWords =
        static_cast<std::size_t>(std::clamp((64 - std::countl_zero(number) - 38) / 4, 1, 6));
    for (std::size_t tried = 0; tried < 100; ++tried) {
        const std::size_t words = std::min(tried + 1, mostWords);
        const Curve curve(ring, 6 + tried);
        Point p = curve.start();
        for (std::size_t word = 0; word < words; ++word)
            p = curve.times(p, smoothWords[word]);
        std::uint64_t divisor = std::gcd(secondStage(ring, curve, p, 18 * words), number);
        if (divisor == number)
            divisor = std::gcd(p.z, number);
        if (divisor != 1 && divisor != number)
            return divisor;
    }
    return {};
}

} // namespace faro::detail
