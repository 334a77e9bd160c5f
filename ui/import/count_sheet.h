#pragma once

#include "sheet_layout.h"

#include <faro/routine.h>

#include <stop_token>

// Finds the rows and the columns of a user's test table.
namespace faro::ui {

struct CountSheet {
    Sheet sheet;
    /// Its columns are that of the sizes, and then any of counts. It has none where they are open.
    SheetLayout layout;
    char separator = ' ';
};

/// Throws InputError if there are no rows, or a chosen column is not there.
CountSheet readCountSheet(const QString& text, const Routine& routine, const Choices& given,
                          const std::stop_token& stop);

/// Whether a cell is meant as a number or a range, even if it will be refused.
bool isFigure(QStringView cell);

/// Whether a row that begins with this cell is a comment. A spreadsheet's errors, such as "#N/A"
/// and
/// "#REF!", are not, so that they are refused.
bool isComment(QStringView cell);

} // namespace faro::ui
