#pragma once

#include "phases.h"

#include <QRectF>

class QPainter;

namespace faro::ui {

/// Draws six tiny cards as they lie at the end of the phase `kind` of `move`, using the same layout
/// rules as the stage.
void paintPhasePicture(QPainter& painter, const QRectF& box, const Move& move, Phase::Kind kind);

} // namespace faro::ui
