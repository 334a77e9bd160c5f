#pragma once

#include "timeline/replay.h"

#include <faro/move.h>
#include <faro/permutation.h>

#include <cstdint>
#include <memory>
#include <vector>

// The two ways in which a Snapshot finds its cards: by modular arithmetic, or by replaying moves.
namespace faro::detail {

class Order {
public:
    virtual ~Order() = default;

    virtual Index cardAt(Index position) const = 0;
    virtual Index positionOf(Index card) const = 0;

    /// By default, these two functions look up every card, one at a time.
    virtual DeckSize cardsHome(DeckSize size) const;
    virtual std::vector<Card> cards(Position size) const;
};

/// Returns the order after one perfect shuffle is made `times` times. `times` must be less than
/// `period`, which is the cycle count.
std::shared_ptr<const Order> multipliedOrder(const Move& shuffle, DeckSize size,
                                             std::uint64_t times, std::uint64_t period);

/// Returns the order after a number of whole `rounds`, which are looked up in `cycles`, followed by
/// the moves that gave `replayed`. Either pointer may be null.
std::shared_ptr<const Order> replayedOrder(std::shared_ptr<const Cycles> cycles,
                                           const Count& rounds, Replay::Cards replayed);

} // namespace faro::detail
