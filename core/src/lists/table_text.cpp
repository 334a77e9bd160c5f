#include "lists/grid.h"
#include "text/text.h"

#include <faro/cancel.h>
#include <faro/limits.h>
#include <faro/number_text.h>
#include <faro/sheet.h>
#include <faro/table_text.h>

#include <algorithm>

namespace faro {
namespace {

using detail::Cells;
using detail::npos;
using detail::splitRow;
using detail::takeRow;

/// From the strongest evidence to the weakest: a comma or a space may be inside a number.
constexpr std::string_view separators = "\t|;:, ";

/// Two letters together, in any script.
bool hasWord(std::string_view text)
{
    const auto inWord = [](char c) { return detail::isLetter(c) || (c & 0x80) != 0; };
    return std::ranges::adjacent_find(text, [&](char a, char b) { return inWord(a) && inWord(b); })
           != text.end();
}

bool isNumber(std::string_view text)
{
    // A refusal takes microseconds, too long for each line of a large file that is no table.
    const auto mayBeDigit = [](unsigned char c) { return detail::isDigit(c) || c >= 0x80; };
    if (std::ranges::none_of(text, mayBeDigit) || std::ranges::count_if(text, detail::isLetter) > 1)
        return false;
    try {
        parseCount(text);
        return true;
    } catch (const InputError&) {
        return false;
    }
}

/// The strongest separator that ends a number at the start of any of the first rows.
char separatorOf(std::string_view text)
{
    constexpr std::size_t mostJudged = 2000;
    std::size_t strongest = separators.size() - 1;
    for (std::size_t line = 0; !text.empty() && line < mostJudged;) {
        const std::string_view row = takeRow(text, line);
        if (const auto declared = detail::declaredSeparator(row))
            return *declared;
        for (std::size_t i = 0; i < strongest; ++i) {
            const Cells cells =
                row.find(separators[i]) == npos ? Cells() : splitRow(row, separators[i]);
            const auto filled = std::ranges::find_if_not(cells, &std::string_view::empty);
            if (filled != cells.end() && isNumber(*filled)
                && row.find(separators[i], detail::through(row, *filled).size()) != npos)
                strongest = i;
        }
    }
    return separators[strongest];
}

/// A row typed by hand may use another separator than the rest of its file.
Cells cellsOf(std::string_view row, char separator)
{
    Cells cells = splitRow(row, separator);
    for (const char other : separators.substr(separators.find(separator) + 1)) {
        if (cells.size() != 1 || detail::isDigits(cells[0]) || hasWord(cells[0])
            || isNumber(cells[0]))
            break;
        cells = splitRow(cells[0], other);
    }
    return cells;
}

/// "8 cards: 3" is a row with words in it, though "2026 homework" is not.
bool couldBeARow(std::span<const std::string_view> cells)
{
    constexpr std::string_view digits = "0123456789";
    const std::string_view all = detail::through(cells.front(), cells.back());
    const std::string_view size = all.substr(0, all.find_first_not_of(digits));
    const std::string_view count = all.substr(all.find_last_not_of(digits) + 1);
    return !size.empty() && !count.empty() && count.size() <= size.size()
           && size.size() < all.size();
}

/// Words above the rows. A row with a slip in it ("5x,8") is not a title.
bool isTitle(std::span<const std::string_view> cells, char separator)
{
    const std::string_view first = cells.front();
    const bool secondIsNumber = cells.size() > 1 && isNumber(cells[1]);
    if (isNumber(first))
        return separator == ' ' && cells.size() > 1 && !secondIsNumber && hasWord(cells[1]);
    if (first.starts_with('#') || (separator != ' ' && secondIsNumber))
        return false;
    return hasWord(first) || first.find_first_of("0123456789") == npos;
}

/// "#N/A" and the like are a spreadsheet's errors, and must not be passed over.
bool isComment(std::string_view cell)
{
    const bool isError =
        cell == "#N/A" || cell.ends_with('!') || cell.ends_with('?') || cell.starts_with("###");
    return cell.starts_with('#') && (!isError || cell.find(' ') != npos);
}

struct Columns {
    std::optional<std::size_t>
        margin{}; ///< Empty ones at the left. With no header, the first row says.
    bool sizeIsSecond = false;
};

Columns columnsUnder(std::span<const std::string_view> header, std::size_t indent)
{
    if (header.size() < 2)
        return {};
    const auto has = [header](std::size_t cell, std::string_view word) {
        return detail::lowerCase(header[cell]).find(word) != npos;
    };
    return {indent, has(1, "size") && !has(0, "size")
                        && (has(0, "expect") || has(0, "count") || has(0, "shuffles"))};
}

TableRow rowOf(std::span<const std::string_view> cells, bool sizeIsSecond)
{
    for (std::size_t i = 1; i < std::min<std::size_t>(cells.size(), 3); ++i) {
        if (cells[i].size() == 3 && cells[i][0] == '0' && detail::isDigits(cells[i])) {
            throw InputError(message(
                "%1 has a leading zero. If it is the end of %2, put that whole number in quotes.",
                detail::quote(cells[i]),
                detail::quote(std::string(cells[i - 1]) + ',' + std::string(cells[i]))));
        }
    }
    std::string_view size = cells[0];
    std::string_view expected = cells.size() > 1 ? cells[1] : std::string_view();
    if (sizeIsSecond)
        std::swap(size, expected);
    if (size.empty())
        throw InputError(message("This row has no size."));
    TableRow row{parseSize(size), {}};
    if (!expected.empty())
        row.expected = parseCount(expected);
    return row;
}

} // namespace

std::vector<TableRow> parseTable(std::string_view text, const std::stop_token& stop)
{
    const std::string plain = unwrapped(text);
    text = plain;
    const char separator = separatorOf(text);
    std::vector<TableRow> rows;
    Columns columns;
    std::size_t filledLines = 0;
    for (std::size_t next = 1; !text.empty();) {
        throwIfCancelled(stop);
        const std::size_t line = next;
        const Cells cells = cellsOf(takeRow(text, next), separator);
        const auto filled = std::ranges::find_if_not(cells, &std::string_view::empty);
        if (filled == cells.end())
            continue;
        if (filledLines++ - rows.size() > limits::tableRows) {
            throw InputError(
                message("Too many lines are not rows: the limit is %1.", limits::tableRows),
                TextPlace{line});
        }
        if (isComment(*filled))
            continue;
        const auto indent = static_cast<std::size_t>(filled - cells.begin());
        if (rows.empty() && !couldBeARow({filled, cells.end()})
            && isTitle({filled, cells.end()}, separator)) {
            columns = columnsUnder({filled, cells.end()}, indent);
            continue;
        }
        const std::size_t margin = *(columns.margin = columns.margin.value_or(indent));
        if (indent > margin + 1)
            continue; // Only the further columns are filled.
        try {
            checkTableLength(rows.size() + 1);
            rows.push_back(
                rowOf(std::span(cells).subspan(std::min(margin, indent)), columns.sizeIsSecond));
        } catch (const InputError& error) {
            throw InputError(error.reason(), TextPlace{line});
        }
    }
    if (rows.empty())
        throw InputError(
            message("There are no rows. Give a deck size on each line, such as “52, 8”."));
    return rows;
}

std::size_t SizeRange::length() const
{
    if (last < first)
        throw InputError(message("The range ends at %1, before it starts at %2.", last, first));
    if (step < 1)
        throw InputError(message("The step must be at least 1."));
    return toWord(toCount(last - first) / step + 1);
}

void checkTableLength(std::size_t rows)
{
    if (rows > limits::tableRows)
        throw InputError(message("Too many rows: the limit is %1.", limits::tableRows));
}

std::vector<TableRow> tableOfRange(const SizeRange& range)
{
    checkTableLength(range.length());
    std::vector<TableRow> rows;
    for (Count size = toCount(range.first); size <= toCount(range.last); size += range.step)
        rows.push_back({toWord(size), {}});
    return rows;
}

} // namespace faro
