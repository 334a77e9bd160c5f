#include "sheet.h"

#include "tokens.h"

#include <faro/limits.h>
#include <faro/message.h>

#include <algorithm>
#include <numeric>

namespace faro::ui {
namespace {

constexpr std::size_t mostColumns = 16'384; // As in a spreadsheet.
constexpr std::size_t mostCells = 8 * limits::tableRows;
constexpr std::size_t roomForTitles = 100;

} // namespace

void Sheet::addCell(QStringView text)
{
    const std::size_t column = m_column++;
    text = trimmed(text);
    if (text.empty() || columns() > mostColumns)
        return;
    m_filled.resize(std::clamp(m_column, columns(), mostColumns + 1));
    if (columns() > mostColumns)
        return;
    ++m_filled[column];
    m_bounds.resize(m_bounds.size() + column - m_stored, m_bounds.back());
    m_stored = m_column;
    for (m_text += takeLine(text); !text.empty(); m_text += takeLine(text))
        m_text += u' ';
    m_bounds.push_back(static_cast<std::uint32_t>(m_text.size()));
}

void Sheet::endRow(std::size_t line, std::size_t lastLine)
{
    if (m_stored > 0) {
        m_rows.push_back({static_cast<std::uint32_t>(line), static_cast<std::uint32_t>(lastLine),
                          static_cast<std::uint32_t>(m_bounds.size() - 1 - m_stored),
                          static_cast<std::uint32_t>(m_stored)});
    }
    m_column = m_stored = 0;
}

void Sheet::checkSize(std::size_t line) const
{
    if (rows() > limits::tableRows + roomForTitles || line > 3 * limits::tableRows
        || columns() > mostColumns || m_bounds.size() > mostCells + 1) {
        throw InputError(
            message("The table is too large: the limit is %1 rows, %2 columns and %3 cells.",
                    limits::tableRows, mostColumns, mostCells),
            line > 0 ? std::optional(TextPlace{line}) : std::nullopt);
    }
}

QStringView Sheet::cell(std::size_t row, std::size_t column) const
{
    if (column >= m_rows[row].cells)
        return {};
    const std::size_t index = m_rows[row].firstCell + column;
    return QStringView(m_text).sliced(m_bounds[index], m_bounds[index + 1] - m_bounds[index]);
}

std::vector<QStringView> Sheet::filledCells(std::size_t row) const
{
    std::vector<QStringView> cells;
    for (std::size_t column = 0; column < m_rows[row].cells; ++column) {
        if (const QStringView text = cell(row, column); !text.empty())
            cells.push_back(text);
    }
    return cells;
}

std::vector<std::size_t> Sheet::rowsFrom(std::size_t firstRow) const
{
    std::vector<std::size_t> indices(rows() - firstRow);
    std::iota(indices.begin(), indices.end(), firstRow);
    return indices;
}

std::size_t Sheet::rowsAbove(std::size_t line) const
{
    return static_cast<std::size_t>(std::ranges::lower_bound(m_rows, line, {}, &Row::line)
                                    - m_rows.begin());
}

std::size_t Sheet::filledIn(std::size_t column, std::size_t firstRow) const
{
    std::size_t above = 0;
    for (std::size_t row = 0; row < firstRow; ++row)
        above += cell(row, column).empty() ? 0U : 1U;
    return column < columns() ? m_filled[column] - above : 0;
}

} // namespace faro::ui
