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

    /// The cards from this position on take no part in the move.
    Position reach() const { return m_reach; }

    /// Whether the top packet is the top of the deck, and not drawn from within it.
    bool partsAtCut() const { return m_packetStart == 0; }

    /// As turnOf, but the cards that move as a block share the last of Move::turnCount's turns.
    Position shownTurnOf(Position source) const;

    /// For a card that is dealt to a pile, where the middle of that pile will be. For an inverse,
    /// this and placeInHand speak of the move that it undoes.
    std::optional<Position> pileOf(Position source) const;

    /// For a deal that puts every other card under the deck: the card's place among those still in
    /// hand, once `taken` cards have gone down or under. Empty if it has been dealt.
    std::optional<Position> placeInHand(Position source, Position taken) const;

    /// For a move that is made of exchanges, on up to 1,000 cards, those in order.
    std::span<const Swap> swaps() const { return m_swaps; }
    /// How many of them have been made, with a fraction, when that part of the turns has been
    /// taken.
    double swapsMade(double part) const;
    /// Those of the turn that is then being taken, or has just ended. A turn that moves no card is
    /// one swap of a place with itself.
    std::span<const Swap> swapsOfTurnAt(double part) const;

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
    Position m_reach;
    Position m_singles = 0;
    Position m_packetStart = 0;
    std::vector<Swap> m_swaps;
    std::vector<std::size_t> m_swapEnds{0}; ///< In m_swaps, after each number of turns.
};

} // namespace faro
