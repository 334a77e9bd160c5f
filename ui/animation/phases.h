#pragma once

#include "move_style.h"

#include <cstddef>
#include <span>
#include <vector>

namespace faro::ui {

/// A part of one move, and the fractions of the move between which it takes place.
struct Phase {
    enum class Kind { findCut, cut, spread, weave, unweave, gather, slide, lift, deal, square };

    Kind kind = Kind::cut;
    double begin = 0;
    double end = 1;

    /// Whether the cards take turns in it, so that it can be stepped card by card.
    bool goesByCard() const;

    /// How far through this phase the move's `fraction` is, from 0 to 1.
    double progress(double fraction) const;
};

/// The move's three phases, in order, which together cover the fractions from 0 to 1. With
/// `findingCut`, a perfect shuffle has a fourth before them, in which the turtle and the hare find
/// the middle.
std::vector<Phase> phasesOf(const Move& move, bool findingCut = false);

/// The index of the phase that has just brought the cards to `fraction`. For 0, it is the first.
std::size_t phaseAt(std::span<const Phase> phases, double fraction);

/// How long the stage takes to show the move at normal speed.
double secondsFor(const Move& move, DeckSize size, bool findingCut = false);

} // namespace faro::ui
