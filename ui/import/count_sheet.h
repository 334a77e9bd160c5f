#pragma once

#include "sheet_layout.h"

#include <faro/routine.h>

#include <stop_token>

// Finds the rows and the columns of a user's test table.
namespace faro::ui {

struct CountSheet {
    Sheet sheet;
    /// The layout's columns are the column of sizes and then the column of counts, if there is one.
    /// It has no columns if they could not be determined.
    SheetLayout layout;
    char separator = ' ';
};

/// Splits `text` into a sheet, and finds its columns of sizes and counts. Throws InputError if
/// there are no rows, or if a chosen column does not exist.
CountSheet readCountSheet(const QString& text, const Routine& routine, const Choices& choices,
                          const std::stop_token& stop);

/// Returns whether a row is a title, a header or a note. A row with a slip in it, such as
/// "8 cards: 3" or "ten,6", is not, and so will be refused.
bool isWords(const std::vector<QStringView>& cells, char separator);

/// Returns whether a cell is meant as a number or a range, even if it will be refused.
bool looksLikeNumberOrRange(QStringView cell);

/// Returns whether a row that begins with this cell is a comment. A spreadsheet's errors, such as
/// "#N/A" and "#REF!", do not count as comments, so that they are refused and not skipped.
bool isComment(QStringView cell);

} // namespace faro::ui
