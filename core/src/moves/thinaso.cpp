#include "moves/random_moves.h"

#include <faro/thinaso.h>

#include <array>
#include <bit>

namespace faro {
namespace {

/// The slots that are still full, as a tree of bit masks: a bit of one level says whether a word of
/// the level below has any set. It finds the nearest in a few steps, however far off that is.
class FullSlots {
public:
    static constexpr std::size_t none = SIZE_MAX;

    explicit FullSlots(std::size_t size)
    {
        std::size_t bits = size;
        do {
            m_starts.at(m_levels++) = m_words.size();
            m_words.resize(m_words.size() + bits / 64, ~std::uint64_t{0});
            if (bits % 64 != 0)
                m_words.push_back(~(~std::uint64_t{0} << bits % 64));
            bits = (bits + 63) / 64;
        } while (bits > 1);
    }

    void take(std::size_t slot)
    {
        for (std::size_t level = 0; level < m_levels; ++level, slot /= 64) {
            std::uint64_t& word = m_words[m_starts[level] + slot / 64];
            word &= ~(std::uint64_t{1} << slot % 64);
            if (word != 0)
                return;
        }
    }

    /// The nearest at or after `slot` if `Up`, and otherwise at or before it.
    template <bool Up>
    std::size_t nearest(std::size_t slot) const
    {
        const auto edge = [](std::uint64_t bits) {
            return static_cast<std::size_t>(Up ? std::countr_zero(bits)
                                               : 63 - std::countl_zero(bits));
        };
        std::uint64_t wanted = Up ? ~std::uint64_t{0} : ~std::uint64_t{0} >> (63 - slot % 64);
        wanted <<= Up ? slot % 64 : 0;
        for (std::size_t level = 0; level < m_levels; ++level) {
            if (const std::uint64_t bits = m_words[m_starts[level] + slot / 64] & wanted;
                bits != 0) {
                for (slot = slot / 64 * 64 + edge(bits); level > 0;)
                    slot = slot * 64 + edge(m_words[m_starts[--level] + slot]);
                return slot;
            }
            slot /= 64;
            wanted = Up ? ~std::uint64_t{1} << slot % 64 : ~(~std::uint64_t{0} << slot % 64);
        }
        return none;
    }

private:
    std::vector<std::uint64_t> m_words;
    std::array<std::size_t, 6> m_starts{};
    std::size_t m_levels = 0;
};

} // namespace

std::vector<Position> thinasoOrder(Position size, const Picks& picks)
{
    // The picks do not depend on what has been taken, and drawing them first lets the searches
    // overlap.
    std::vector<Position> order(size);
    std::ranges::generate(order, [&] { return detail::draw(picks, size); });
    FullSlots slots(size);
    for (Position& slot : order) {
        const std::size_t after = slots.nearest<true>(slot);
        const std::size_t before = slots.nearest<false>(slot);
        const bool goesRight = before == FullSlots::none || after - slot <= slot - before;
        slot = static_cast<Position>(goesRight ? after : before);
        slots.take(slot);
    }
    return order;
}

std::vector<Position> thinasoSearch(Position size, Position pick, Position found)
{
    std::vector<Position> tried{pick};
    for (Position distance = 1; distance < size && tried.back() != found; ++distance) {
        if (pick + distance < size)
            tried.push_back(pick + distance);
        if (distance <= pick && tried.back() != found)
            tried.push_back(pick - distance);
    }
    return tried;
}

} // namespace faro
