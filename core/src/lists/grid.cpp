#include "lists/grid.h"

#include "text/text.h"

namespace faro::detail {

std::string_view takeRow(std::string_view& text, std::size_t& line)
{
    std::size_t end = 0;
    for (; end < text.size() && text[end] != '\n' && text[end] != '\r'; ++end) {
        const bool opensCell = end == 0 || std::string_view("\t;,").find(text[end - 1]) != npos;
        if (text[end] != '"' || !opensCell)
            continue;
        std::size_t close = text.find('"', end + 1);
        while (close != npos && text.substr(close + 1).starts_with('"'))
            close = text.find('"', close + 2);
        const bool closesCell = close != npos
                                && (close + 1 == text.size()
                                    || std::string_view("\t;, \r\n").find(text[close + 1]) != npos);
        if (closesCell)
            end = close;
    }
    const std::string_view row = text.substr(0, end);
    for (std::string_view lines = row; !lines.empty(); takeLine(lines))
        ++line;
    line += row.empty() ? 1U : 0U;
    text.remove_prefix(end);
    takeLine(text);
    return row;
}

Cells splitRow(std::string_view row, char separator)
{
    constexpr std::size_t mostCells = 64;
    Cells cells;
    if (separator == '|') {
        row = trimmed(row);
        if (row.find_first_not_of("|-: ") == npos)
            return cells;
        row.remove_prefix(row.starts_with('|') ? 1 : 0);
    }
    bool quoted = false;
    std::size_t start = 0;
    for (std::size_t i = 0; i <= row.size() && cells.size() < mostCells; ++i) {
        if (i < row.size() && (quoted || row[i] != separator)) {
            quoted = quoted != (row[i] == '"');
            continue;
        }
        std::string_view cell = trimmed(row.substr(start, i - start));
        if (cell.size() >= 2 && cell.front() == '"' && cell.back() == '"')
            cell = trimmed(cell.substr(1, cell.size() - 2));
        if (!cell.empty() || separator != ' ')
            cells.push_back(cell);
        start = i + 1;
    }
    while (!cells.empty() && cells.back().empty())
        cells.pop_back();
    return cells;
}

std::optional<char> declaredSeparator(std::string_view row)
{
    const bool declares = row.size() == 5 && spells(row.substr(0, 4), "sep=")
                          && std::string_view("\t|;, ").find(row[4]) != npos;
    return declares ? std::optional(row[4]) : std::nullopt;
}

} // namespace faro::detail
