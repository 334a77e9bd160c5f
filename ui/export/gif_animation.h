#pragma once

#include "picture.h"

namespace faro::ui {

/// Plays the picture's span, resting at each end. A long one takes fewer frames for each move.
/// Throws InputError past mostFrames.
void writeAnimation(QIODevice& file, Picture picture, const FigureWork& work);

} // namespace faro::ui
