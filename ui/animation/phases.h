#pragma once

#include "move_style.h"

#include <cstddef>
#include <span>
#include <vector>

namespace faro::ui {

/// One part of a move's animation. `begin` and `end` are fractions of the whole move.
struct Phase {
    enum class Kind {
        turtleAndHare,
        cut,
        spread,
        weave,
        unweave,
        gather,
        slide,
        lift,
        deal,
        square
    };

    Kind kind = Kind::cut;
    double begin = 0;
    double end = 1;

    /// Returns whether the cards move, or are passed, one after another in this phase, so that the
    /// user can step through it card by card.
    bool goesByCard() const;

    /// Converts a `fraction` of the whole move to the progress through this phase, from 0 to 1.
    double progress(double fraction) const;
};

/// Returns the move's three phases in order, which together cover the fractions from 0 to 1. With
/// `turtleAndHare`, a perfect shuffle has an extra phase at the start, in which the turtle and the
/// hare find the middle of the deck.
std::vector<Phase> phasesOf(const Move& move, bool turtleAndHare = false);

/// Returns the index of the phase that has just brought the cards to `fraction`. For a fraction of
/// 0, returns the first phase.
std::size_t phaseAt(std::span<const Phase> phases, double fraction);

/// Returns how many hops the turtle and the hare take to find the cut of a perfect shuffle. In a
/// deck of more than 54 cards, each hop stands for several.
DeckSize hopCount(const Move& move, DeckSize size);

/// Returns how many seconds the stage takes to show the move at normal speed.
double secondsFor(const Move& move, DeckSize size, bool turtleAndHare = false);

} // namespace faro::ui
