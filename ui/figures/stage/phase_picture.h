#pragma once

#include "phases.h"

#include <QRectF>

class QPainter;

namespace faro::ui {

/// Six tiny cards, laid out by the stage's own rules as they lie when that phase of `move` ends.
void paintPhasePicture(QPainter& painter, const QRectF& box, const Move& move, Phase::Kind kind);

} // namespace faro::ui
