#pragma once

#include "frame.h"

#include <QRectF>
#include <QString>

// The text that goes with the rings. The frame must show rings.
namespace faro::ui {

/// Returns a sentence that says how to read the rings, or the dials that stand for them, as
/// they are drawn in `area`.
QString ringsCaption(const Frame& frame, const QRectF& area);

/// Returns the reason for the cycle count, from the lengths of the rings.
QString ringsConclusion(const Frame& frame);

} // namespace faro::ui
