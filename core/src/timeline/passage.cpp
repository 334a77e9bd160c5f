#include "moves/move_table.h"

#include <faro/passage.h>
#include <faro/thinaso.h>

#include <algorithm>
#include <cmath>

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
        const auto replayed = [this, next = std::size_t{0}](Position) mutable {
            return m_picks[next++];
        };
        for (const Swap& swap : row.swaps(m_reach, amounts, replayed)) {
            // A card that does not rise is still seen to be tried.
            const bool endsRise = row.risesBySwaps && swap.first == swap.second;
            if (!endsRise || m_swaps.size() == m_swapEnds.back())
                m_swaps.push_back(swap);
            if (endsRise || !row.risesBySwaps)
                m_swapEnds.push_back(m_swaps.size());
        }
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
    if (m_swaps.empty())
        return 0;
    const double turns = part * static_cast<double>(m_swapEnds.size() - 1);
    const std::size_t turn = std::min(static_cast<std::size_t>(turns), m_swapEnds.size() - 2);
    return std::lerp(static_cast<double>(m_swapEnds[turn]),
                     static_cast<double>(m_swapEnds[turn + 1]), turns - static_cast<double>(turn));
}

std::span<const Swap> Passage::swapsOfTurnAt(double part) const
{
    if (m_swaps.empty())
        return {};
    constexpr double slack = 1e-6; // So that rounding cannot start the next turn.
    const double turns = std::clamp(part, 0.0, 1.0) * static_cast<double>(m_swapEnds.size() - 1);
    const auto turn = static_cast<std::size_t>(std::max(0.0, turns - slack));
    return swaps().first(m_swapEnds[turn + 1]).subspan(m_swapEnds[turn]);
}

bool Passage::inTopPacket(Position source) const
{
    return (m_move.choreography() == Choreography::unweave ? destination(source) : source)
               - m_packetStart
           < m_cut;
}

Position Passage::shownTurnOf(Position source) const
{
    while (m_move.m_row->keepsRuns && source > 0 && source < m_reach
           && destination(source - 1) + 1 == destination(source))
        --source;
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
    const Position from = m_move.isInverse() ? destination(source) : source;
    if (!m_move.makesPiles() || from >= m_singles)
        return {};
    const auto piles = static_cast<Position>(*m_move.number());
    const Position first = from % piles;
    return (m_move.isInverse() ? m_sources : m_destinations)[first]
           - (m_singles - 1 - first) / piles / 2;
}

std::optional<Position> Passage::placeInHand(Position source, Position taken) const
{
    // The hand is a queue that is read once: a card that goes under joins its end.
    Position index = m_move.isInverse() ? destination(source) : source;
    while (index < taken && index % 2 == m_move.m_row->dealtBeforeUnder)
        index = m_reach + index / 2;
    return index < taken ? std::nullopt : std::optional(index - taken);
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
