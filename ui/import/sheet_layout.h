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
using Rows = std::vector<std::size_t>;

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

/// Returns the list that `layout` selects, in the order that the table gives. Throws Question if
/// the layout leaves the column or the header undecided, and InputError with the line of any fault.
List readItems(const Sheet& sheet, const SheetLayout& layout, const Reading& reading);

TablePreview previewOf(const Sheet& sheet, const SheetLayout& layout);

/// Returns the column whose header, or whose number counted from 1, is `name`. If there is none,
/// throws an InputError that lists the columns.
std::size_t columnNamed(const Sheet& sheet, std::optional<std::size_t> header, const QString& name);

/// Returns a numbered list of the cells of one row, such as "1 “Given”, 2 “Family”".
std::string columnsText(const Sheet& sheet, std::size_t row);

/// Describes a row, whose item is in `column`, for askAboutEnds.
JudgedRow judged(const Sheet& sheet, std::size_t row, std::size_t column, bool isUnlike);

Columns columnsThat(const Sheet& sheet, const std::function<bool(std::size_t)>& test);

/// Returns whether `test` holds for most of the column's filled cells. Only 200 rows are examined,
/// starting at `firstRow`.
bool isMostly(const Sheet& sheet, std::size_t firstRow, std::size_t column,
              const std::function<bool(QStringView)>& test);

/// Returns the order that the column's numbers give to `rows`, as indices into `rows`.
NumberedOrder orderBy(const Sheet& sheet, const Rows& rows, std::size_t column);

} // namespace faro::ui
