#pragma once

#include <cstddef>
#include <optional>
#include <string_view>
#include <vector>

// The rows and cells of a table, as spreadsheets and Markdown write them. Card lists and test
// tables are both read through these.

namespace faro::detail {

/// Trimmed, and inside any quotes. A quote within is still doubled.
using Cells = std::vector<std::string_view>;

/// Removes one row, and counts its lines. It is a line, unless a quoted cell holds line ends.
std::string_view takeRow(std::string_view& text, std::size_t& line);

/// The first 64, without the empty ones at the end. Markdown's rule under a header has none.
Cells splitRow(std::string_view row, char separator);

/// What a row such as "sep=;" names.
std::optional<char> declaredSeparator(std::string_view row);

} // namespace faro::detail
