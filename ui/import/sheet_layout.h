#pragma once

#include "sheet.h"
#include "source.h"
#include "table_preview.h"

#include <functional>
#include <optional>
#include <vector>

// Finds a list in a table: its header, its column and the column that gives its order.
namespace faro::ui {

/// Rows and columns count from 0.
struct SheetLayout {
    std::size_t firstRow = 0;            ///< Below any titles and header.
    std::optional<std::size_t> header{}; ///< The row that names the columns.
    bool isHeaderOpen = false;           ///< Nothing says whether the first row is a header.
    /// The list's column, or those of its ranks and its suits. There is none where nothing chooses.
    std::vector<std::size_t> columns{};
    bool takesEveryCell = false;
};

/// Throws InputError if a chosen column is not there.
SheetLayout layoutOf(const Sheet& sheet, const Choices& choices);

/// Throws Question if the layout leaves the column or the header open.
void requireAnswers(const Sheet& sheet, const SheetLayout& layout);

TablePreview previewOf(const Sheet& sheet, const SheetLayout& layout);

/// The columns whose numbers may give the order: those with a heading such as "Position", and a
/// first column that has no heading.
std::vector<std::size_t> positionColumns(const Sheet& sheet, const SheetLayout& layout);

/// The column with that header or that number from 1. Throws InputError, and lists the columns.
std::size_t columnNamed(const Sheet& sheet, std::optional<std::size_t> header, const QString& name);

/// "1 “Given”, 2 “Family”", from the cells of one row.
std::string columnsText(const Sheet& sheet, std::size_t row);

/// Whether `test` holds for most of the column's filled cells. It looks at 200 rows from
/// `firstRow`.
bool isMostly(const Sheet& sheet, std::size_t firstRow, std::size_t column,
              const std::function<bool(QStringView)>& test);

/// Whether the column holds each number from 1 to N, or from 0 to N − 1, once.
bool justCounts(const Sheet& sheet, std::size_t firstRow, std::size_t column);

} // namespace faro::ui
