#pragma once

#include <faro/sheet.h>

#include <span>

namespace faro::detail {

/// Empty past the row's end.
inline std::string_view cellOf(const Sheet::Row& row, std::size_t column)
{
    return column < row.cells.size() ? std::string_view(row.cells[column]) : std::string_view();
}

/// "12", "12." or "12.0".
std::optional<std::size_t> wholeNumberIn(std::string_view cell);

/// As a table may give them: "Q", "queen" or "12"; "hearts", "♥" or "H".
std::optional<int> rankIn(std::string_view cell);
std::optional<Suit> suitIn(std::string_view cell);

bool holdsPlayingCards(std::span<const Sheet::Row> rows, std::size_t column);

/// Each column's number and first cell, for a message.
std::string columnsText(const Sheet& sheet, const SheetLayout& layout);

} // namespace faro::detail
