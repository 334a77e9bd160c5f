#pragma once

#include <faro/test_table.h>

#include <array>

namespace faro::ui {

enum class TableFormat { text, csv, tabs, json };

/// Size, expected, by shuffling, by formula and result. No cell holds text of the user's, so none
/// needs quotes, and none can be taken for a formula.
std::array<std::string, 5> tableCells(const TableResult& result);

std::string formatTable(std::span<const TableResult> results, TableFormat format);

/// "7 of 7 passed".
Message tableFinding(std::span<const TableResult> results);

/// Why some rows were not really shuffled, if any were not.
std::optional<Message> tableNote(std::span<const TableResult> results);

} // namespace faro::ui
