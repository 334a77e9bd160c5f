#pragma once

#include "views.h"

namespace faro::ui {

/// Measures the frame's routine, and the pinned deck's if that is random too, showing a draft
/// first. It takes a few seconds at most.
FigurePointer makeFairnessFigure(const Frame& frame, const FigureWork& work);

} // namespace faro::ui
