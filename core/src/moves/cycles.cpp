#include <faro/permutation.h>

#include <algorithm>
#include <limits>
#include <map>

namespace faro {

Cycles::Cycles(const Permutation& permutation)
    : Cycles(permutation.size(), [destinations = permutation.inverse()](Position position) {
          return destinations[position];
      })
{
}

Cycles::Cycles(Position size, const std::function<Position(Position)>& destinationOf)
{
    constexpr Position unvisited = std::numeric_limits<Position>::max();
    m_places.assign(size, {unvisited, 0});
    m_visits.reserve(size);

    std::map<Position, Position> cyclesByLength;
    for (Position least = 0; least < size; ++least) {
        if (m_places[least].cycle != unvisited)
            continue;
        Cycle cycle{.start = static_cast<Position>(m_visits.size())};
        Position position = least;
        do {
            m_places[position] = {static_cast<Position>(m_cycles.size()), cycle.length++};
            m_visits.push_back(position);
            position = destinationOf(position);
        } while (position != least);
        m_cycles.push_back(cycle);
        ++cyclesByLength[cycle.length];
    }

    for (const auto& [length, cycles] : cyclesByLength)
        m_groups.push_back({length, cycles});
    for (Cycle& cycle : m_cycles) {
        const auto group = std::ranges::lower_bound(m_groups, cycle.length, {}, &Group::length);
        cycle.group = static_cast<Position>(group - m_groups.begin());
    }
}

std::span<const Position> Cycles::operator[](std::size_t cycle) const
{
    return std::span(m_visits).subspan(m_cycles[cycle].start, m_cycles[cycle].length);
}

Count Cycles::order() const
{
    Count rounds = 1;
    for (const Group& group : m_groups)
        rounds = lcm(rounds, group.length);
    return rounds;
}

Cycles::Shift Cycles::shift(const Count& rounds) const
{
    Shift result;
    for (const Group& group : m_groups) {
        result.m_byGroup.push_back(
            static_cast<Position>(mpz_fdiv_ui(rounds.get_mpz_t(), group.length)));
    }
    return result;
}

std::vector<Position> Cycles::advanceAll(const Shift& shift) const
{
    std::vector<Position> positions(m_visits.size());
    for (const Cycle& cycle : m_cycles) {
        const auto visits = std::span(m_visits).subspan(cycle.start, cycle.length);
        Position ahead = shift.m_byGroup[cycle.group];
        for (const Position position : visits) {
            positions[position] = visits[ahead];
            ahead = ahead + 1 == cycle.length ? 0 : ahead + 1;
        }
    }
    return positions;
}

} // namespace faro
