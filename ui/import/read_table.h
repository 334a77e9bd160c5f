#pragma once

#include "source.h"
#include "table_preview.h"

#include <faro/test_table.h>

#include <optional>
#include <stop_token>
#include <vector>

// Reads a user's test table, and lists of deck sizes.
namespace faro::ui {

/// Reads a size or a range of sizes from each row, with its expected count if there is one. The
/// column of counts may be headed by the name of `routine`. Choices::columns names the column of
/// sizes and then the column of counts, or only the column of counts. Throws Question, Cancelled,
/// or InputError with the line.
std::vector<TableRow> readTable(const Source& source, const Routine& routine = {},
                                const Choices& choices = {}, const std::stop_token& stop = {});

/// Returns the first rows of the table, and the columns that readTable would use.
TablePreview previewTable(const Source& source, const Routine& routine, const Choices& choices,
                          const std::stop_token& stop = {});

/// Appends a row for `size`, or a row for every size in a range such as "2..100". `count` may be
/// empty. Throws InputError if either is invalid, or if the rows would exceed limits::tableRows.
void appendRows(QStringView size, QStringView count, std::vector<TableRow>& rows);

/// Reads the sizes or ranges on each line that is not blank. Throws InputError with the line of any
/// fault.
std::vector<TableRow> readSizes(QStringView text);

} // namespace faro::ui
