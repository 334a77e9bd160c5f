#pragma once

#include <QString>

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

namespace faro::ui {

/// The rows of a table, without the empty ones. All cells share one string, so a cell costs only
/// four bytes more than its text.
class Sheet {
public:
    /// Adds the trimmed text to the present row, with each line break in it as a space.
    void addCell(QStringView text);

    /// `line` is where the row began in its text, from 1, or 0 for a JSON item.
    void endRow(std::size_t line);

    /// Throws InputError if there are more rows, columns or cells than Faro reads.
    void checkSize(std::size_t line) const;

    std::size_t rows() const { return m_rows.size(); }
    std::size_t columns() const { return m_filled.size(); }

    /// Empty past the end of the row.
    QStringView cell(std::size_t row, std::size_t column) const;
    std::size_t lineOf(std::size_t row) const { return m_rows[row].line; }

    /// The row's cells that are not empty.
    std::vector<QStringView> filledCells(std::size_t row) const;

    /// Whether the column has no text from `firstRow` down. Costs `firstRow`.
    bool isEmptyColumn(std::size_t column, std::size_t firstRow) const;

    /// Markdown and JSON say which row is the header.
    std::optional<std::size_t> statedHeader() const { return m_header; }
    void stateLastRowIsHeader() { m_header = m_rows.empty() ? m_header : m_rows.size() - 1; }

private:
    struct Row {
        std::uint32_t line = 0;
        std::uint32_t firstCell = 0;
        std::uint32_t cells = 0;
    };

    QString m_text;
    std::vector<std::uint32_t> m_bounds{0}; ///< Where each cell begins, and where the last ends.
    std::vector<Row> m_rows;
    std::vector<std::size_t> m_filled; ///< The filled cells of each column.
    std::optional<std::size_t> m_header;
    std::size_t m_column = 0; ///< Of the next cell.
    std::size_t m_stored = 0; ///< The present row's cells, as far as its last filled one.
};

} // namespace faro::ui
