#pragma once

#include "frame.h"

#include <faro/bias.h>

#include <array>
#include <functional>
#include <stop_token>
#include <vector>

namespace faro::ui {

/// How fair the deck is after one number of moves.
struct Measurement {
    Bias bias;
    std::array<Message, 2> findings; ///< With positions from 0, and from 1.
};

/// What is known of a routine's fairness over some of its moves.
struct Fairness {
    StepSpan moves;
    std::vector<Measurement> measurements{}; ///< One for each of those.
    Bias fair{};
    double reach = 1; ///< The multiple of the fair chance at which the colours end, in all of them.
    std::vector<double> riffleCurve{}; ///< After 0, 1, 2, … riffles.
};

/// The moves whose fairness is shown: those up to the playhead. At the start it looks one round
/// ahead, but riffles on screen are followed from the ordered deck.
Count movesMeasured(const Frame& frame);

/// For those moves, and on screen for some after them. `effort`, up to 1, scales the trials.
Fairness measureFairness(const Frame& frame, double effort, const std::stop_token& stop,
                         const std::function<void(double)>& progress = {});

} // namespace faro::ui
