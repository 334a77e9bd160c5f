#pragma once

#include "figure.h"
#include "stage/columns.h"

#include <QRegion>

#include <vector>

namespace faro::ui {

/// The ruler is above the first row.
inline constexpr double historyRulerHeight = 19;
/// Under One card, two lines of words are beneath the last row.
inline constexpr double conclusionHeight = 44;

struct HistoryRow {
    Count step;
    QRectF stripe; ///< It is as wide as the sheet.
    Band cells;
    bool followsGap = false; ///< True if rows before this one are left out.
    bool isPresent = false;
    /// The part of the row whose cards have landed on the stage, and so have their colours.
    QRegion landed{};
};

struct HistoryLayout {
    Columns columns;
    std::vector<HistoryRow> rows{}; ///< Those that are in view, from the top.
};

/// Rows shrink until they all fit. If they cannot, the first few and the last five stay, and the
/// viewport scrolls those between. The run must be ready.
HistoryLayout historyLayout(const Frame& frame, const Viewport& viewport);
RowCount historyRowCount(const Frame& frame, QSizeF size);

/// Returns the height at which all the rows are easy to read, or less if that exceeds `most`.
double historyHeight(const Frame& frame, double most);

/// Returns whether History follows the playhead, as it does beneath the stage. Otherwise it is a
/// finished picture, with every row in colour.
bool isHistoryLive(const Frame& frame);

} // namespace faro::ui
