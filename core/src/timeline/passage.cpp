#include "moves/move_table.h"

#include <faro/passage.h>
#include <faro/thinaso.h>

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
    : m_move(move), m_sources(move.permutation(size, recording(picks, size))),
      m_destinations(m_sources.inverse()),
      m_cut(move.isRandom() && move.choreography() == Choreography::weave
                ? firstBreak(m_destinations)
                : move.cut(size))
{
    for (Position pick = 0; pick < m_picks.size(); ++pick) {
        if (move.picking() == Picking::nearest
            || m_picks[pick] == source(static_cast<Position>(m_turnEnds.size())))
            m_turnEnds.push_back(pick + 1);
    }
}

Picks Passage::recording(const Picks& picks, Position size)
{
    constexpr Position largestRecorded = 100'000;
    if (m_move.picking() == Picking::none || size > largestRecorded || !picks)
        return picks;
    return [this, &picks](Position bound) { return m_picks.emplace_back(picks(bound)); };
}

std::vector<Position> Passage::slotsTried(Position turn) const
{
    if (m_picks.empty())
        return {};
    if (m_move.picking() == Picking::nearest)
        return thinasoSearch(size(), m_picks[turn], source(turn));
    return {m_picks.begin() + (turn == 0 ? 0 : m_turnEnds[turn - 1]),
            m_picks.begin() + m_turnEnds[turn]};
}

std::size_t Passage::wastedPicks(Position turn) const
{
    return m_picks.empty() ? 0 : m_turnEnds[turn] - (turn + 1);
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
