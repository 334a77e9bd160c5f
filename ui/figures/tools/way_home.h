#pragma once

#include "paint/ramp.h"

#include <faro/timeline.h>

#include <QImage>

namespace faro::ui {

/// History in small: a line of colours for each step, or for the first few and the last few. The
/// timeline is a quick one.
QImage wayHomeThumbnail(const Timeline& timeline, QSize size, Ramp ramp = {});

} // namespace faro::ui
