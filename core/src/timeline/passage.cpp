#include "moves/move_table.h"

#include <faro/passage.h>
#include <faro/thinaso.h>

#include <algorithm>

namespace faro {
namespace {

using detail::Turns;

constexpr Position largestSwapped = 1000;

/// As the choreography has them, which for `reverse` is not how the stage shows it.
Turns releasedTurns(const detail::MoveRow& row)
{
    return row.choreography == Choreography::oneByOne ? row.turns : Turns::fillFromTop;
}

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
                : move.cut(size)),
      m_reach(move.reach(size))
{
    const detail::MoveRow& row = *move.m_row;
    const detail::Amounts amounts = move.amounts(size);
    m_singles = row.singles ? row.singles(m_reach, amounts) : m_reach;
    if (row.packetStart)
        m_packetStart =
            move.isInverse() ? source(row.packetStart(amounts)) : row.packetStart(amounts);
    if (row.swaps && size <= largestSwapped) {
        m_swaps = row.swaps(m_reach, amounts, [this, next = std::size_t{0}](Position) mutable {
            return m_picks[next++];
        });
        m_picks.clear();
    }
    for (Position pick = 0; pick < m_picks.size(); ++pick) {
        if (move.picking() == Picking::nearest
            || m_picks[pick] == source(static_cast<Position>(m_turnEnds.size())))
            m_turnEnds.push_back(pick + 1);
    }
}

Picks Passage::recording(const Picks& picks, Position size)
{
    constexpr Position largestRecorded = 100'000;
    const bool isShown = m_move.m_row->swaps
                             ? size <= largestSwapped
                             : m_move.picking() != Picking::none && size <= largestRecorded;
    if (!isShown || !picks)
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

double Passage::swapsMade(double part) const
{
    return part * static_cast<double>(m_swaps.size());
}

bool Passage::inTopPacket(Position source) const
{
    return (m_move.choreography() == Choreography::unweave ? destination(source) : source)
               - m_packetStart
           < m_cut;
}

Position Passage::shownTurnOf(Position source) const
{
    // An inverse is the move with time running backwards.
    const Position from = m_move.isInverse() ? destination(source) : source;
    const Position to = m_move.isInverse() ? source : destination(source);
    const Turns turns = m_move.m_row->turns;
    Position turn = std::min(turns == Turns::takeFromTop ? from : to, m_singles);
    if (turns == Turns::fillFromBottom && turn < m_singles)
        turn = m_singles - 1 - turn;
    return m_move.isInverse() ? std::min(m_singles, size() - 1) - turn : turn;
}

std::optional<Position> Passage::pileOf(Position source) const
{
    if (!m_move.makesPiles() || source >= m_singles)
        return {};
    const auto piles = static_cast<Position>(*m_move.number());
    const Position first = source % piles;
    return destination(first) - (m_singles - 1 - first) / piles / 2;
}

Position Passage::sourceAtTurn(Position turn) const
{
    const Turns turns = releasedTurns(*m_move.m_row);
    if (turns == Turns::takeFromTop)
        return turn;
    return source(turns == Turns::fillFromTop ? turn : size() - 1 - turn);
}

Position Passage::turnOf(Position source) const
{
    const Turns turns = releasedTurns(*m_move.m_row);
    if (turns == Turns::takeFromTop)
        return source;
    return turns == Turns::fillFromTop ? destination(source) : size() - 1 - destination(source);
}

} // namespace faro
