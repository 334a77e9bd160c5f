#pragma once

#include "paint/theme.h"

#include <faro/bingo_card.h>

#include <QRectF>
#include <QString>

class QPainter;

namespace faro::ui {

/// The colour of a ball, and of its letter.
QColor ballColor(int ball);

/// A card under its caption, as large as fits in the middle of `room`. With a `game`, the called
/// numbers are filled in, and the `claim` is outlined.
void paintBingoCard(QPainter& painter, const Theme& theme, const QRectF& room,
                    const BingoCard& card, const QString& caption, const BingoGame* game = nullptr,
                    const BingoClaim& claim = {});

/// "Card 7 · set 123".
QString cardCaption(std::uint32_t number, Seed seed);

} // namespace faro::ui
