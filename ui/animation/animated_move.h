#pragma once

#include "move_style.h"

#include <faro/timeline.h>

#include <algorithm>
#include <cstddef>
#include <optional>
#include <span>
#include <vector>

namespace faro::ui {

/// One of the packets into which a move parts the deck, counted from the top.
struct Packet {
    int index = 0;
    int count =
        2; ///< Of all the packets. It is 0 for a card that lies beneath them and stays still.

    bool takesPart() const { return count > 0; }

    /// From 0 for the top packet to 1 for the bottom one.
    double depth() const { return count == 0 ? 1 : index / std::max(count - 1.0, 1.0); }

    bool operator==(const Packet&) const = default;
};

inline constexpr Packet topHalf{0, 2};
inline constexpr Packet bottomHalf{1, 2};

/// A Transition with its style: which packet each card goes with, and in which turn it moves.
/// Making one takes linear time for a riffle, and otherwise little.
class AnimatedMove : public Transition {
public:
    explicit AnimatedMove(const Transition& transition);

    const MoveStyle& style() const { return m_style; }
    DeckSize reach() const { return m_reach; }

    /// The number of cards in the top packet.
    DeckSize cut() const { return m_packetEnds.front() - m_packetStart; }

    Packet packetOf(Index source) const;

    DeckSize turnCount() const { return m_turns; }

    /// The turn, from 0, in which the card that leaves `source` moves.
    Index turnOf(Index source) const;

    /// For a card that is dealt to a pile, where the middle of that pile will be. For an inverse,
    /// this and placeInHand describe the move that it undoes.
    std::optional<Index> pileOf(Index source) const;

    /// In a down-under deal, the card's place among those still in hand once `taken` cards have
    /// gone down or under. Empty if it has been dealt.
    std::optional<Index> placeInHand(Index source, Index taken) const;

    /// The exchanges that the stage shows. A card that stays is seen to be tried, as an exchange
    /// with itself.
    std::span<const Swap> shownSwaps() const { return m_swaps; }

    /// How many of those have been made, with a fraction, when `part` of the turns have been taken.
    double swapsMade(double part) const;

    /// Those of the turn that is then being taken, or has just ended.
    std::span<const Swap> swapsOfTurnAt(double part) const;

private:
    void findPackets();
    void groupSwaps();

    /// Where the card is before and after the plain move, of which this one may be the inverse.
    Index plainSource(Index source) const
    {
        return m_style.isBackwards ? destination(source) : source;
    }
    Index plainDestination(Index source) const
    {
        return m_style.isBackwards ? source : destination(source);
    }

    MoveStyle m_style;
    DeckSize m_reach;
    DeckSize m_singles;
    DeckSize m_turns;
    Index m_packetStart = 0;         ///< Cards above the top packet go with the bottom one.
    std::vector<Index> m_packetEnds; ///< One past the last card of each packet.
    std::vector<Swap> m_swaps;
    std::vector<std::size_t> m_turnEnds{0}; ///< In m_swaps, after each number of turns.
};

} // namespace faro::ui
