#pragma once

#include "frame.h"
#include "phases.h"

#include <algorithm>

namespace faro::ui {

/// The progress of each part of one move, from 0 to 1. An unweave is a weave with time running
/// backwards, so its values fall from 1 to 0.
struct MoveProgress {
    Count step{};                       ///< The move is the one after this step.
    std::optional<Phase::Kind> phase{}; ///< Empty while the deck rests at `step`.
    double hopping = 0;                 ///< The turtle and the hare race to find the cut.
    double opening = 0;                 ///< The packets separate, or the deck rises.
    double carrying = 0;                ///< The cards go sideways to their new places.
    double closing = 0;                 ///< The cards come back into one row.
    double packetTint = 0;              ///< 0 is a card's own colour, and 1 its packet's.
};

/// Returns the progress at the frame's pictured moment. The frame must have a timeline.
MoveProgress progressOf(const Frame& frame);

/// Returns the progress at the end of one phase of a move.
MoveProgress progressAtEndOf(const Move& move, Phase::Kind kind);

/// Returns the step whose order the cards last had. A move counts as soon as its packets have
/// joined.
Count settledStep(const Frame& frame, const MoveProgress& progress);

/// Maps `progress` onto a curve from 0 to 1 that starts and stops smoothly. Values outside that
/// range are clamped.
inline double eased(double progress)
{
    const double t = std::clamp(progress, 0.0, 1.0);
    return t * t * (3 - 2 * t);
}

/// Returns a value that falls from 1 to 0 as the cards leave their places, and rises as they
/// return.
inline double inPlace(const MoveProgress& progress)
{
    return std::max(1 - eased(progress.opening * 4), eased(progress.closing * 8 - 7));
}

} // namespace faro::ui
