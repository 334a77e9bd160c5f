#pragma once

#include "frame.h"

#include <QString>

// What the stage says of a frame that has a timeline.
namespace faro::ui {

QString phaseName(Phase::Kind kind);

/// "Shuffle 3 of 8".
QString stageTitle(const Frame& frame);

/// What is happening, in a sentence.
QString stageCaption(const Frame& frame);

/// "Following 5♣: position 18 → 35." Empty if no card is followed.
QString followedCaption(const Frame& frame);

/// For those who cannot see it. It ends with the first 104 cards.
QString stageDescription(const Frame& frame);

/// "Card 5, position 2".
QString cardAndPosition(const Frame& frame, Card card, Position position);

/// Whether the playhead rests on a deck that has come back to its starting order.
bool isRestored(const Frame& frame);

} // namespace faro::ui
