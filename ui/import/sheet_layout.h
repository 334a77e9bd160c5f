#pragma once

#include "items.h"
#include "sheet.h"
#include "table_preview.h"

#include <functional>
#include <optional>
#include <vector>

// Finds a list in a table: its header, its column and the column that gives its order.
namespace faro::ui {

using Columns = std::vector<std::size_t>;

/// Where the list lies within a Sheet. Rows and columns count from 0.
struct SheetLayout {
    std::size_t firstRow = 0;            ///< The first row below any titles and header.
    std::optional<std::size_t> header{}; ///< The row that names the columns.
    /// True if it is unknown whether the first row is a header.
    bool isHeaderUndecided = false;
    /// The column that holds the list, or the two columns that hold its ranks and its suits. It is
    /// empty if neither the table nor the user's choices determine a column.
    std::vector<std::size_t> columns{};
    bool takesEveryCell = false;
};

/// Works out the sheet's layout. Throws InputError if a chosen column does not exist.
SheetLayout layoutOf(const Sheet& sheet, const Choices& choices);

/// Throws Question if the layout leaves the column or the header undecided, and InputError if the
/// table has only a header.
void requireAnswers(const Sheet& sheet, const SheetLayout& layout);

TablePreview previewOf(const Sheet& sheet, const SheetLayout& layout);

/// Returns the columns whose numbers may give the order: those with a heading such as "Position",
/// and a first column that has no heading.
std::vector<std::size_t> positionColumns(const Sheet& sheet, const SheetLayout& layout);

/// Returns the column whose header, or whose number counted from 1, is `name`. If there is none,
/// throws an InputError that lists the columns.
std::size_t columnNamed(const Sheet& sheet, std::optional<std::size_t> header, const QString& name);

/// Returns the quoted header of the list's column, or else its number.
std::string columnTitle(const Sheet& sheet, const SheetLayout& layout);

/// Returns a numbered list of the cells of one row, such as "1 “Given”, 2 “Family”".
std::string columnsText(const Sheet& sheet, std::size_t row);

/// Describes a row, whose item is in `column`, for askAboutEnds.
JudgedRow judged(const Sheet& sheet, std::size_t row, std::size_t column, bool isUnlike);

Columns columnsThat(const Sheet& sheet, const std::function<bool(std::size_t)>& test);

/// Returns whether `test` holds for most of the column's filled cells. Only 200 rows are examined,
/// starting at `firstRow`.
bool isMostly(const Sheet& sheet, std::size_t firstRow, std::size_t column,
              const std::function<bool(QStringView)>& test);

/// Returns whether the column holds each number from 1 to N, or from 0 to N − 1, exactly once.
bool holdsEachPositionOnce(const Sheet& sheet, std::size_t firstRow, std::size_t column);

} // namespace faro::ui
