#pragma once

#include "stage/whole_deck.h"

#include <utility>
#include <vector>

class QPainter;

namespace faro::ui {

/// A card of a side view moves on its own if it is at least this wide.
inline constexpr double narrowestTooth = 6;

/// A run of neighbouring cards that move as one in a side view, like a tooth of a comb.
struct Tooth {
    CardPath path;
    Pose pose;
};

/// A side view in the middle of a move.
struct Teeth {
    Band band;
    std::vector<Tooth> teeth{}; ///< From back to front.
};

/// Returns the teeth that may be seen in `area`. Each stays within one packet, and they change
/// places as their cards do. A move must be under way.
Teeth teethOf(const Frame& frame, const MoveProgress& progress, const Track& track,
              const QRectF& area);

/// Returns the left and right ends of each card or tooth within `area` that has landed in its
/// place, if the band were the stage's. A move must be under way.
std::vector<std::pair<double, double>> landedStretches(const Frame& frame,
                                                       const MoveProgress& progress,
                                                       const Band& band, const QRectF& area);

/// Returns the word on the edge of the deck, if it has one. A random shuffle would never bring it
/// back, and under One card it would distract.
QString edgeWordFor(const Frame& frame);

/// Draws a side view, at rest or in a move, in `area`.
void paintTeeth(QPainter& painter, const Frame& frame, const MoveProgress& progress,
                const Track& track, const QRectF& area);

} // namespace faro::ui
