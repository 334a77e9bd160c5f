#pragma once

#include "source.h"
#include "table_preview.h"

#include <faro/test_table.h>

#include <optional>
#include <stop_token>
#include <vector>

// Reads a user's test table, and lists of deck sizes.
namespace faro::ui {

/// A size or a range of sizes from each row, with any count that is expected of it. The name of
/// `routine` may head the column of counts. Choices::columns has the column of sizes and then that
/// of counts, or the latter alone. Throws Question, Cancelled, or InputError with the line.
std::vector<TableRow> readTable(const Source& source, const Routine& routine = {},
                                const Choices& choices = {}, const std::stop_token& stop = {});

/// The first rows of that table, and the columns that readTable would take from it.
TablePreview previewTable(const Source& source, const Routine& routine, const Choices& choices,
                          const std::stop_token& stop = {});

/// Appends a row for `size`, or one for every size of a range such as "2..100". `count` may be
/// empty. Throws InputError, also when the rows would pass limits::tableRows.
void appendRows(QStringView size, QStringView count, std::vector<TableRow>& rows);

/// The sizes or ranges on each line that is not blank. A refusal gives the line.
std::vector<TableRow> readSizes(QStringView text);

} // namespace faro::ui
