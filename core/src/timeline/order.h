#pragma once

#include "timeline/replay.h"

#include <faro/move.h>
#include <faro/permutation.h>

#include <cstdint>
#include <memory>
#include <vector>

// The two ways in which a Snapshot knows its cards.
namespace faro::detail {

class Order {
public:
    virtual ~Order() = default;

    virtual Index cardAt(Index position) const = 0;
    virtual Index positionOf(Index card) const = 0;

    /// Unless they are overridden, these two ask for each card in turn.
    virtual DeckSize cardsHome(DeckSize size) const;
    virtual std::vector<Card> cards(Position size) const;
};

/// The order after `times` of one perfect shuffle. `times` is below the cycle count, `period`.
std::shared_ptr<const Order> multipliedOrder(const Move& shuffle, DeckSize size,
                                             std::uint64_t times, std::uint64_t period);

/// The order after some whole `rounds`, which follow the `cycles`, and then the moves that gave
/// `replayed`. Either pointer may be null.
std::shared_ptr<const Order> replayedOrder(std::shared_ptr<const Cycles> cycles,
                                           const Count& rounds, Replay::Cards replayed);

} // namespace faro::detail
