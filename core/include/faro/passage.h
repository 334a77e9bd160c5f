#pragma once

#include <faro/move.h>

namespace faro {

/// One move as it is made on one deck: which card goes where, and from which packet.
class Passage {
public:
    /// Linear in the size.
    Passage(const Move& move, Position size);

    const Move& move() const { return m_move; }
    Position size() const { return m_sources.size(); }

    /// The number of cards in the top packet.
    Position cut() const { return m_cut; }

    Position source(Position destination) const { return m_sources[destination]; }
    Position destination(Position source) const { return m_destinations[source]; }

    /// Whether the card that leaves `source` goes with the top packet.
    bool inTopPacket(Position source) const { return source < m_cut; }

private:
    Move m_move;
    Position m_cut;
    Permutation m_sources;
    Permutation m_destinations;
};

} // namespace faro
