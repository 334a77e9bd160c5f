#include <faro/message.h>
#include <faro/permutation.h>

#include <numeric>

namespace faro {

Permutation::Permutation(std::vector<Position> sources) : m_sources(std::move(sources))
{
    std::vector<char> seen(m_sources.size());
    for (const Position source : m_sources) {
        if (source >= seen.size() || seen[source] != 0)
            throw InputError(message("Position %1 is repeated or out of range.", source));
        seen[source] = 1;
    }
}

Permutation Permutation::identity(Position size)
{
    Permutation result;
    result.m_sources.resize(size);
    std::iota(result.m_sources.begin(), result.m_sources.end(), Position{0});
    return result;
}

Permutation Permutation::then(const Permutation& next) const
{
    if (next.size() != size())
        throw InputError(message("The decks differ: %1 card(s) and %2.", size(), next.size()));
    Permutation result = next;
    for (Position& source : result.m_sources)
        source = m_sources[source];
    return result;
}

Permutation Permutation::inverse() const
{
    Permutation result;
    result.m_sources.resize(size());
    for (Position position = 0; position < size(); ++position)
        result.m_sources[m_sources[position]] = position;
    return result;
}

Permutation Permutation::power(const Count& times) const
{
    const Cycles cycles(*this);
    Permutation result;
    result.m_sources = cycles.advanceAll(cycles.shift(-times));
    return result;
}

} // namespace faro
