#pragma once

#include "figure.h"

// History on paper. Each move of the frame's span has a row with its instruction, its check card,
// the order that it leaves and its step's comment.
namespace faro::ui {

/// These two do for the crib sheet what Figure::pageCount and Figure::page do.
int cribSheetPages(const Frame& frame, QSizeF room);
PrintedPage cribSheetPage(const Frame& frame, QSizeF room, int index);

/// What one row says beside its cards.
struct CribRow {
    QString instruction;
    std::optional<Index> checkCard{};
    QString comment{};
    QString number{};
};

/// Returns the row of the move that ends at `step`, or of the starting order.
CribRow cribRowAt(const Frame& frame, const Count& step);

} // namespace faro::ui
