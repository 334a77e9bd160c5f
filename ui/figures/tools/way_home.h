#pragma once

#include "paint/ramp.h"

#include <faro/course.h>

#include <QImage>

namespace faro::ui {

/// History in small: a line of colours for each step, or for the first few and the last few. The
/// course is a quick one.
QImage wayHomeThumbnail(const Course& course, QSize size, Ramp ramp = {});

} // namespace faro::ui
