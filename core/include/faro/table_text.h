#pragma once

#include <faro/test_table.h>

namespace faro {

/// Reads a size and, optionally, an expected count from each line, as spreadsheets save them.
/// Titles, a header, empty rows and further columns are passed over. Throws InputError, with the
/// line, for a bad row.
std::vector<TableRow> parseTable(std::string_view text, const std::stop_token& stop = {});

/// `first`, `first + step`, … up to `last`.
struct SizeRange {
    DeckSize first = 2;
    DeckSize last = 2;
    Count step = 2;

    /// Throws InputError if it runs backwards or stands still.
    std::size_t length() const;
};

/// Throws InputError past limits::tableRows.
void checkTableLength(std::size_t rows);

/// Rows with nothing expected. Throws InputError if there would be none, or too many.
std::vector<TableRow> tableOfRange(const SizeRange& range);

} // namespace faro
