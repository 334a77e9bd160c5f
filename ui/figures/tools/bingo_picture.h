#pragma once

#include "paint/theme.h"

#include <faro/bingo.h>

#include <QRectF>
#include <QString>

class QPainter;

namespace faro::ui {

/// The last ball, large, and the board of all of them, to fill `box`.
void paintBingo(QPainter& painter, const QRectF& box, const BingoGame& game, const Theme& theme);

/// "B-7", or "7" with 90 balls.
QString ballText(const BingoGame& game, int ball);

/// "28 of 75".
QString bingoProgress(const BingoGame& game);

} // namespace faro::ui
