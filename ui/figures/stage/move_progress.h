#pragma once

#include "frame.h"

#include <algorithm>

namespace faro::ui {

/// How far each part of one move has come, each from 0 to 1. An unweave is a weave with time
/// running backwards, so its parts fall from 1 to 0.
struct MoveProgress {
    Count step{};                       ///< The move is the one after this step.
    std::optional<Phase::Kind> phase{}; ///< Empty while the deck rests at `step`.
    double racing = 0;                  ///< The turtle and the hare.
    double opening = 0;                 ///< The packets part, or the deck rises.
    double carrying = 0;                ///< The cards go sideways to their new places.
    double closing = 0;                 ///< They come back into one row.
    double packetTint = 0;              ///< 0 is a card's own colour, and 1 its packet's.
};

/// `frame` has a timeline.
MoveProgress progressOf(const Frame& frame);

/// The end of one phase of a move.
MoveProgress progressAtEndOf(const Move& move, Phase::Kind kind);

/// From 0 to 1, with no jolt at either end. What is beyond them counts as that end.
inline double eased(double progress)
{
    const double t = std::clamp(progress, 0.0, 1.0);
    return t * t * (3 - 2 * t);
}

} // namespace faro::ui
