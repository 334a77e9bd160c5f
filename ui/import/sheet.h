#pragma once

#include "source.h"

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

namespace faro::ui {

/// The rows of a table, without the empty ones. All cells share one string, so a cell costs only
/// four bytes more than its text.
class Sheet {
public:
    /// Adds the trimmed text to the current row as a cell, replacing each line break with a space.
    void addCell(QStringView text);

    /// Ends the current row, which lay on these lines of its text. They are 0 for a JSON item.
    void endRow(std::size_t line, std::size_t lastLine);

    /// Throws InputError if there are more rows, columns or cells than Faro reads.
    void checkSize(std::size_t line) const;

    std::size_t rows() const { return m_rows.size(); }
    std::size_t columns() const { return m_filled.size(); }

    /// Returns the cell's text, which is empty past the end of the row.
    QStringView cell(std::size_t row, std::size_t column) const;
    std::size_t lineOf(std::size_t row) const { return m_rows[row].line; }
    LineRange linesOf(std::size_t row) const { return {m_rows[row].line, m_rows[row].lastLine}; }

    /// Returns the index of each row from `firstRow` down.
    std::vector<std::size_t> rowsFrom(std::size_t firstRow) const;

    /// Returns the number of rows that begin above `line`.
    std::size_t rowsAbove(std::size_t line) const;

    /// Returns the row's cells that are not empty.
    std::vector<QStringView> filledCells(std::size_t row) const;

    /// Returns how many of the column's cells have text, from `firstRow` down. Takes time
    /// proportional to `firstRow`.
    std::size_t filledIn(std::size_t column, std::size_t firstRow) const;

    /// Returns the header row if the format itself identifies one, as Markdown and JSON do.
    std::optional<std::size_t> statedHeader() const { return m_header; }
    void stateLastRowIsHeader() { m_header = m_rows.empty() ? m_header : m_rows.size() - 1; }

private:
    struct Row {
        std::uint32_t line = 0;
        std::uint32_t lastLine = 0;
        std::uint32_t firstCell = 0;
        std::uint32_t cells = 0;
    };

    QString m_text;
    std::vector<std::uint32_t> m_bounds{0}; ///< Where each cell begins, and where the last ends.
    std::vector<Row> m_rows;
    std::vector<std::size_t> m_filled; ///< The number of filled cells in each column.
    std::optional<std::size_t> m_header;
    std::size_t m_column = 0; ///< The column of the next cell.
    /// The number of cells in the current row, up to its last filled one.
    std::size_t m_stored = 0;
};

} // namespace faro::ui
