#pragma once

#include <faro/move.h>

namespace faro {

/// One move as it is made on one deck: which card goes where, from which packet, and when.
class Passage {
public:
    /// Linear in the size. Throws as Move::apply does.
    Passage(const Move& move, Position size, const Picks& picks = {});

    const Move& move() const { return m_move; }
    Position size() const { return m_sources.size(); }

    /// The number of cards in the top packet.
    Position cut() const { return m_cut; }

    Position source(Position destination) const { return m_sources[destination]; }
    Position destination(Position source) const { return m_destinations[source]; }

    /// Whether the card that leaves `source` goes with the top packet.
    bool inTopPacket(Position source) const;

    /// Where the card that moves after `turn` others comes from.
    Position sourceAtTurn(Position turn) const;

    Position turnOf(Position source) const;

    /// For a move with Picking, the slots tried at that turn, ending with the one taken: the pick
    /// and the search from it, or each pick. Empty for a deck of over 100,000, whose picks are not
    /// kept.
    std::vector<Position> slotsTried(Position turn) const;

    /// The picks that had been thrown back by the end of that turn.
    std::size_t wastedPicks(Position turn) const;

private:
    Picks recording(const Picks& picks, Position size);

    Move m_move;
    std::vector<Position> m_picks;
    std::vector<Position> m_turnEnds; ///< In m_picks.
    Permutation m_sources;
    Permutation m_destinations;
    Position m_cut;
};

} // namespace faro
