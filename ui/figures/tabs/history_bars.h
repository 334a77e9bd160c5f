#pragma once

#include "tabs/history_layout.h"

#include <QString>

class QPainter;

// History under One card: each row is a bar as long as the cards above the followed one.

namespace faro::ui {

void paintBar(QPainter& painter, const Frame& frame, const Columns& columns, const HistoryRow& row);

/// Paints the sum at the end of a row.
void paintSumOfBar(QPainter& painter, const Frame& frame, const Columns& columns,
                   const HistoryRow& row);

/// Paints the heading of the sums, and the lines beneath the rows.
void paintWordsRoundBars(QPainter& painter, const Frame& frame, const HistoryLayout& layout,
                         const QRegion& wanted);

/// Returns the first sums and the conclusion.
QString describeBars(const Frame& frame);

} // namespace faro::ui
