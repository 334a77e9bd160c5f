#pragma once

#include "paint/theme.h"

#include <faro/bingo_card.h>

#include <QRectF>
#include <QString>

class QPainter;

namespace faro::ui {

/// Returns the colour of a ball, which is also the colour of its letter.
QColor ballColor(int ball);

/// Draws a bingo card under its caption, centred in `room` and as large as fits. If `game` is
/// given, the called numbers are filled in and `claim` is outlined.
void paintBingoCard(QPainter& painter, const Theme& theme, const QRectF& room,
                    const BingoCard& card, const QString& caption, const BingoGame* game = nullptr,
                    const BingoClaim& claim = {});

/// Returns a caption such as "Card 7 · set 123".
QString cardCaption(std::uint32_t number, Seed seed);

} // namespace faro::ui
