#include <faro/types.h>

#include <array>
#include <bit>

namespace faro {
namespace {

/// SplitMix64, of Steele, Lea and Flood.
std::uint64_t splitMix(std::uint64_t& state)
{
    std::uint64_t bits = state += 0x9E3779B97F4A7C15;
    bits = (bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9;
    bits = (bits ^ (bits >> 27)) * 0x94D049BB133111EB;
    return bits ^ (bits >> 31);
}

/// xoshiro256**, of Blackman and Vigna. Saved seeds depend on every line of this file.
class Generator {
public:
    explicit Generator(std::uint64_t key)
    {
        for (std::uint64_t& word : m_state)
            word = splitMix(key);
    }

    /// Lemire's draw: the high half of a product, with the few values that would bias it thrown
    /// back.
    Position operator()(Position bound)
    {
        std::uint64_t product = (next() >> 32) * bound;
        while (static_cast<Position>(product) < bound
               && static_cast<Position>(product) < (0 - bound) % bound)
            product = (next() >> 32) * bound;
        return static_cast<Position>(product >> 32);
    }

private:
    std::uint64_t next()
    {
        auto& [a, b, c, d] = m_state;
        const std::uint64_t result = std::rotl(b * 5, 7) * 9;
        const std::uint64_t shifted = b << 17;
        c ^= a;
        d ^= b;
        b ^= c;
        a ^= d;
        c ^= shifted;
        d = std::rotl(d, 45);
        return result;
    }

    std::array<std::uint64_t, 4> m_state{};
};

} // namespace

Picks seededPicks(Seed seed, std::uint64_t round, std::uint64_t move)
{
    std::uint64_t key = splitMix(seed) ^ round;
    return Generator(splitMix(key) ^ move);
}

} // namespace faro
