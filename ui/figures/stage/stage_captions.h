#pragma once

#include "stage/move_progress.h"

#include <QString>

// What the stage says of a frame that has a timeline. Each speaks of the step that the progress
// shows.
namespace faro::ui {

QString phaseName(const Move& move, Phase::Kind kind);

/// "Shuffle 3 of 8: cut".
QString stageTitle(const Frame& frame, const MoveProgress& progress);

/// That title without the cycle count, for where a long one does not fit.
QString briefStageTitle(Frame frame, const MoveProgress& progress);

/// What is happening, in a sentence.
QString stageCaption(const Frame& frame, const MoveProgress& progress);

/// For those who cannot see it. It speaks of the reported step, and ends with the first 104 cards.
QString stageDescription(const Frame& frame);

/// Whether the deck rests in its starting order, having come back to it.
bool isHome(const Frame& frame, const MoveProgress& progress);

} // namespace faro::ui
