#pragma once

#include "stage/move_progress.h"

#include <QString>

// The text on the stage. The frame must have a timeline. A function that takes a progress describes
// the step of that progress.
namespace faro::ui {

QString phaseName(const Move& move, Phase::Kind kind);

/// Returns the stage's title, such as "Shuffle 3 of 8: cut".
QString stageTitle(const Frame& frame, const MoveProgress& progress);

/// Returns text such as "52 cards · Out-shuffle".
QString deckAndRoutine(const Frame& frame);

/// Returns the title of one of two decks that are compared, which also names it.
QString comparedTitle(const Frame& frame, const MoveProgress& progress);

/// Returns the title without the cycle count, for use when the full title does not fit.
QString briefStageTitle(Frame frame, const MoveProgress& progress);

/// Returns a sentence that says what is happening.
QString stageCaption(const Frame& frame, const MoveProgress& progress);

/// Returns a description for screen readers. On screen, it describes the reported step and ends
/// with the first 104 cards. In print, it gives only the title and the deck size.
QString stageDescription(const Frame& frame);

/// Returns true if the deck is at rest and has come back to its starting order.
bool isHome(const Frame& frame, const MoveProgress& progress);

} // namespace faro::ui
