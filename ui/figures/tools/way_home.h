#pragma once

#include "paint/ramp.h"

#include <faro/timeline.h>

#include <QImage>

namespace faro::ui {

/// Returns a thumbnail of the History figure, with a line of colours for each step. If the steps do
/// not all fit, it shows the first few and the last few. The timeline must be quick (see
/// Timeline::isQuick).
QImage wayHomeThumbnail(const Timeline& timeline, QSize size, Ramp ramp = {});

} // namespace faro::ui
