#pragma once

#include "picture.h"

namespace faro::ui {

/// Writes a GIF that plays the steps of the frame's span, pausing at the start and the end. A long
/// animation uses fewer frames for each move. Throws InputError if it would need more than
/// mostFrames frames.
void writeAnimation(QIODevice& file, Picture picture, const FigureWork& work);

} // namespace faro::ui
