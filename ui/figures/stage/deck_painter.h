#pragma once

#include "stage/close_up.h"

class QPainter;

namespace faro::ui {

/// The whole deck with its ruler, and its close-up if the layout has one.
void paintDeck(QPainter& painter, const Frame& frame, const Beat& beat, const StageLayout& layout);

} // namespace faro::ui
