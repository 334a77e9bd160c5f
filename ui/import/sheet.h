#pragma once

#include "source.h"

#include <cstddef>
#include <cstdint>
#include <optional>
#include <stop_token>
#include <vector>

// Reads text with columns: CSV as in RFC 4180, tabs, Markdown, JSON, and words with spaces between.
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

struct Delimiting {
    char separator = ',';
    Sheet firstRows;           ///< Enough rows to judge what kind of text this is.
    std::size_t splitRows = 0; ///< How many of them have more than one filled cell.
};

/// Returns the separator that a `sep=;` line declares, or else whichever of tab, bar, semicolon and
/// comma splits the most of the first rows. The result is empty if none of them splits any row.
std::optional<Delimiting> findSeparator(QStringView text);

/// Splits `part`, which is a view into `text`, into rows and cells. If the separator is a space, a
/// run of spaces counts as one. Throws InputError for a misplaced quotation mark, or if the limits
/// of a Sheet are exceeded.
Sheet readSheet(QStringView text, QStringView part, char separator,
                const std::stop_token& stop = {});

/// Returns as much of the start of `text` as is needed to judge its format.
QStringView firstLinesOf(QStringView text);

/// A sheet, with the choices that are left to apply to it.
struct SourceTable {
    std::optional<Sheet> sheet{}; ///< Empty until one of several JSON arrays is chosen.
    QStringList arrays{};         ///< The keys of those arrays.
    Choices choices{};            ///< Without the key of the array.
};

/// Reads the array in `text`, which begins on `firstLine` of its file, with a row for each item.
/// The result is empty unless the text is JSON that contains strings. An array of numbers is left
/// to be read as plain text, which keeps the numbers as they were typed. Throws InputError for JSON
/// that is damaged, is too large, has no array or is a list of lists.
std::optional<SourceTable> readJson(QStringView text, std::size_t firstLine,
                                    const Choices& choices);

[[noreturn]] void refuseListOfLists();

} // namespace faro::ui
