#pragma once

#include "numerals.h"
#include "stage/move_progress.h"

#include <faro/doubling.h>

#include <QString>

#include <optional>

namespace faro::ui {

/// The one thing that Faro counts to explain a shuffle: the cards above the followed card. It is
/// the same number however the positions are numbered. The frame must be ready, and follow a card.
class CardsAbove {
public:
    /// With `mayCountItself`, the card is counted too if the routine is an in-shuffle, whose sums
    /// are then as plain as those of an out-shuffle.
    explicit CardsAbove(const Frame& frame, bool mayCountItself = true);

    bool countsItself() const { return m_countsItself; }
    const Numerals& numerals() const { return m_numerals; }

    Count at(const Count& step) const;

    /// Returns the arithmetic of the move after `step`, if that is a perfect shuffle or undoes one.
    std::optional<Doubling::Sum> sumAfter(const Count& step) const;

    /// Returns text such as "32 × 2 − 51 = 13", or "5 → 17" for a move that has no such sum.
    QString sumText(const Count& step) const;

    /// Returns text such as "Cards above card 2".
    QString name() const;

private:
    std::optional<Doubling> ruleAfter(const Count& step) const;

    const Frame& m_frame;
    Numerals m_numerals;
    bool m_countsItself;
};

/// Returns the step before the move that is under way or has just been made. At the start there is
/// none.
std::optional<Count> summedStep(const MoveProgress& progress);

} // namespace faro::ui
