#include <faro/deck.h>
#include <faro/message.h>
#include <faro/riffle_distance.h>

#include <algorithm>

namespace faro {

RiffleDistance::RiffleDistance(DeckSize size, const std::stop_token& stop)
    : m_eulerian(biasSize(size))
{
    m_eulerian[0] = 1;
    for (unsigned cards = 2; cards <= size; ++cards) {
        throwIfCancelled(stop);
        for (unsigned k = cards - 1; k > 0; --k)
            m_eulerian[k] = m_eulerian[k] * (k + 1) + m_eulerian[k - 1] * (cards - k);
    }
}

double RiffleDistance::after(std::size_t riffles, const std::stop_token& stop) const
{
    // The distance is below size² / 2^riffles, which from here on no double can hold.
    if (riffles > 1100)
        return 0;
    const auto size = static_cast<unsigned>(m_eulerian.size());
    const Count packets = Count(1) << static_cast<unsigned>(riffles);
    const Count outcomes = Count(1) << static_cast<unsigned>(riffles * size);
    const Count orders = factorial(Count(size));

    // An order with r rising sequences comes of C(packets + size − r, size) outcomes. `ways` is
    // that times size!, and falls as r rises; the distance is the sum of what lies above the fair
    // share.
    Count ways = 1;
    for (unsigned i = 0; i < size; ++i)
        ways *= packets + i;
    Count excess;
    for (unsigned r = 1; r <= size && ways > outcomes; ++r) {
        throwIfCancelled(stop);
        excess += m_eulerian[r - 1] * (ways - outcomes);
        ways = ways / (packets + size - r) * (packets - r);
    }
    return mpq_class(excess, orders * outcomes).get_d();
}

std::vector<double> RiffleDistance::curve(std::size_t atLeast, const std::stop_token& stop) const
{
    constexpr std::size_t longest = 40;
    std::vector<double> distances;
    while (distances.empty() || distances.back() > 0.005
           || distances.size() < std::min(atLeast, longest))
        distances.push_back(after(distances.size() + 1, stop));
    return distances;
}

std::optional<std::size_t> rifflesIn(const Routine& routine)
{
    const auto moves = routine.moves();
    return std::ranges::count(moves, "riffle", &Move::name) == std::ssize(moves)
               ? std::optional(moves.size())
               : std::nullopt;
}

} // namespace faro
