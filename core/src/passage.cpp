#include "move_table.h"

#include <faro/passage.h>

#include <algorithm>

namespace faro {
namespace {

using detail::Turns;

/// A riffle keeps each packet in order, so its cut shows as the one place where the order breaks.
Position firstBreak(const Permutation& destinations)
{
    const auto all = destinations.sources();
    return static_cast<Position>(std::ranges::is_sorted_until(all) - all.begin());
}

} // namespace

Passage::Passage(const Move& move, Position size, const Picks& picks)
    : m_move(move), m_sources(move.permutation(size, picks)), m_destinations(m_sources.inverse()),
      m_cut(move.isRandom() && move.choreography() == Choreography::weave
                ? firstBreak(m_destinations)
                : move.cut(size))
{
}

bool Passage::inTopPacket(Position source) const
{
    return (m_move.choreography() == Choreography::unweave ? destination(source) : source) < m_cut;
}

Position Passage::sourceAtTurn(Position turn) const
{
    const Turns turns = m_move.m_row->turns;
    if (turns == Turns::takeFromTop)
        return turn;
    return source(turns == Turns::fillFromTop ? turn : size() - 1 - turn);
}

Position Passage::turnOf(Position source) const
{
    const Turns turns = m_move.m_row->turns;
    if (turns == Turns::takeFromTop)
        return source;
    return turns == Turns::fillFromTop ? destination(source) : size() - 1 - destination(source);
}

} // namespace faro
