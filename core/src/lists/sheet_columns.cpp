#include "lists/sheet_columns.h"

#include "cards/card_spelling.h"
#include "lists/list_pieces.h"
#include "text/text.h"

#include <algorithm>
#include <charconv>
#include <functional>

namespace faro {

namespace {

using detail::cellOf;
using Rows = std::span<const Sheet::Row>;
using CellTest = bool (*)(std::string_view);

bool isCardCell(std::string_view cell)
{
    return parsePlayingCard(cell).has_value();
}
bool isSuitCell(std::string_view cell)
{
    return detail::suitIn(cell).has_value();
}
bool isRankCell(std::string_view cell)
{
    return detail::rankIn(cell).has_value();
}
bool isNumberCell(std::string_view cell)
{
    return detail::numbersIn({cell}, false) == 1;
}

/// Judged by the first rows, which leave no doubt.
bool isMostly(Rows rows, std::size_t column, CellTest test)
{
    rows = rows.first(std::min<std::size_t>(rows.size(), 2000));
    return 2
               * std::ranges::count_if(
                   rows, [&](const Sheet::Row& row) { return test(cellOf(row, column)); })
           > std::ssize(rows);
}

/// Nearly all of 1 to the number of rows. A few gaps or repeats are mistakes, refused later.
bool isNumbering(Rows rows, std::size_t column)
{
    std::vector<bool> seen(rows.size() + 1);
    for (const Sheet::Row& row : rows) {
        if (const auto number = detail::wholeNumberIn(cellOf(row, column));
            number && *number < seen.size())
            seen[*number] = true;
    }
    const auto different = static_cast<std::size_t>(std::ranges::count(seen, true));
    return different == rows.size() || (different >= 3 && 4 * different >= 3 * rows.size());
}

std::size_t filledCells(const Sheet::Row& row)
{
    return row.cells.size()
           - static_cast<std::size_t>(std::ranges::count(row.cells, std::string()));
}

/// A lone cell above wider rows, unless it could be an item.
std::size_t titlesOf(Rows rows)
{
    constexpr std::size_t mostTitles = 5;
    const auto isTitle = [](const Sheet::Row& row) {
        return filledCells(row) == 1 && !detail::isNearlyACard(row.cells.back())
               && !isNumberCell(row.cells.back());
    };
    const auto titles =
        static_cast<std::size_t>(std::ranges::find_if_not(rows, isTitle) - rows.begin());
    return titles <= mostTitles && titles + 2 < rows.size()
                   && !std::ranges::any_of(rows.subspan(titles), isTitle)
               ? titles
               : 0;
}

/// Whether the first row differs in kind wherever the rows below have one.
bool beginsWithHeader(Rows rows, std::size_t columns)
{
    bool differs = false;
    for (std::size_t column = 0; rows.size() > 1 && column < columns; ++column) {
        const std::string_view first = cellOf(rows.front(), column);
        for (const CellTest test : {isCardCell, isSuitCell, isNumberCell}) {
            if (!isMostly(rows.subspan(1), column, test))
                continue;
            const bool isSlip = test == isCardCell && first.size() > 1
                                && !detail::spells(first, "id") && detail::isNearlyACard(first);
            if (test(first) || isSlip || (test == isNumberCell && isRankCell(first)))
                return false;
            differs = true;
        }
    }
    return differs;
}

/// The row and the column of a name among the first rows.
std::optional<std::pair<std::size_t, std::size_t>> findHeading(Rows rows, std::string_view name)
{
    const std::string wanted = detail::lowerCase(detail::trimmed(name));
    for (std::size_t row = 0; row < std::min<std::size_t>(rows.size(), 6); ++row) {
        const auto found = std::ranges::find(rows[row].cells, wanted, detail::lowerCase);
        if (found != rows[row].cells.end())
            return std::pair(row, static_cast<std::size_t>(found - rows[row].cells.begin()));
    }
    return {};
}

std::vector<std::string> columnNames(const Sheet::Row& header, std::size_t columns)
{
    std::vector<std::string> names;
    for (std::size_t column = 0; column < columns; ++column) {
        const std::string_view name = cellOf(header, column);
        names.push_back(name.empty() ? std::to_string(column + 1) : std::string(name));
    }
    return names;
}

void chooseColumn(Rows rows, bool isCertain, SheetLayout& layout)
{
    const auto columnsThat = [&](const std::function<bool(std::size_t)>& test) {
        std::vector<std::size_t> columns;
        for (std::size_t column = 0; column < layout.names.size(); ++column) {
            if (test(column))
                columns.push_back(column);
        }
        return columns;
    };
    const auto cards =
        columnsThat([&](std::size_t column) { return isMostly(rows, column, isCardCell); });
    const auto suits =
        columnsThat([&](std::size_t column) { return isMostly(rows, column, isSuitCell); });
    auto ranks =
        columnsThat([&](std::size_t column) { return isMostly(rows, column, isRankCell); });
    if (ranks.size() == 2
        && std::erase_if(ranks, [&](std::size_t column) { return isNumbering(rows, column); }) == 2)
        return;
    const auto others = columnsThat([&](std::size_t column) {
        return !isNumbering(rows, column)
               && std::ranges::any_of(
                   rows, [column](const Sheet::Row& row) { return !cellOf(row, column).empty(); });
    });
    // Cards beside one column of cards are a list that wraps, and two rows of numbers may be too.
    const auto wraps = [&](const Sheet::Row& row) {
        return std::ranges::count_if(row.cells, isCardCell) > 1;
    };
    if (layout.names.size() == 1) {
        layout.column = 0;
    } else if (cards.size() == 1
               && std::ranges::none_of(rows.first(std::min<std::size_t>(rows.size(), 200)),
                                       wraps)) {
        layout.column = cards.front();
    } else if (cards.empty() && suits.size() == 1 && ranks.size() == 1) {
        layout.column = ranks.front();
        layout.suits = suits.front();
    } else if (cards.empty() && isCertain && others.size() == 1
               && (layout.hasHeader || rows.size() > 2
                   || !isMostly(rows, others.front(), isNumberCell))) {
        layout.column = others.front();
    }
}

} // namespace

std::optional<std::size_t> detail::wholeNumberIn(std::string_view cell)
{
    if (!isPositionNumber(cell))
        return {};
    cell.remove_prefix(cell.find_first_of("0123456789"));
    std::size_t number = SIZE_MAX;
    std::from_chars(cell.data(), cell.data() + cell.size(), number);
    return number;
}

std::optional<int> detail::rankIn(std::string_view cell)
{
    const std::size_t number = wholeNumberIn(cell).value_or(0);
    return number >= 1 && number <= 13 ? static_cast<int>(number) : rankOfWord(cell);
}

std::optional<Suit> detail::suitIn(std::string_view cell)
{
    const auto card = cell.size() == 1 ? parsePlayingCard('A' + std::string(cell)) : std::nullopt;
    return card ? card->suit : suitOfWord(cell);
}

bool detail::holdsPlayingCards(Rows rows, std::size_t column)
{
    return isMostly(rows, column, isCardCell);
}

SheetLayout layoutOf(const Sheet& sheet, const ColumnChoice& choice)
{
    Rows rows = sheet.rows;
    std::size_t columns = 0;
    for (const Sheet::Row& row : rows)
        columns = std::max(columns, row.cells.size());
    const auto number =
        detail::isDigits(choice.column) ? detail::wholeNumberIn(choice.column) : std::nullopt;
    const auto heading =
        number || choice.column.empty() ? std::nullopt : findHeading(rows, choice.column);

    const std::size_t titles = sheet.hasHeader ? 0 : titlesOf(rows);
    SheetLayout layout{heading ? heading->first : titles};
    rows = rows.subspan(layout.firstRow);
    layout.hasHeader = !rows.empty()
                       && (heading
                           || choice.hasHeader.value_or(
                               sheet.hasHeader.value_or(beginsWithHeader(rows, columns))));
    layout.names = columnNames(layout.hasHeader ? rows.front() : Sheet::Row{}, columns);
    layout.firstRow += layout.hasHeader ? 1 : 0;
    rows = rows.subspan(layout.hasHeader ? 1 : 0);

    if (choice.column.empty())
        chooseColumn(rows, sheet.isCertain || choice.hasHeader, layout);
    else if (heading || number.value_or(0) - 1 < columns)
        layout.column = heading ? heading->second : *number - 1;
    else
        throw InputError(message("There is no column %1. The columns are %2.",
                                 detail::quote(choice.column), detail::columnsText(sheet, layout)));
    for (std::size_t column = 0; !layout.numbering && column < columns; ++column) {
        if (column != layout.column && isNumbering(rows, column))
            layout.numbering = column;
    }
    return layout;
}

std::string detail::columnsText(const Sheet& sheet, const SheetLayout& layout)
{
    const Sheet::Row& first = sheet.rows[layout.firstRow - (layout.hasHeader ? 1 : 0)];
    std::string text;
    for (std::size_t column = 0; column < std::min<std::size_t>(layout.names.size(), 12); ++column)
        text += (column == 0 ? "" : ", ") + std::to_string(column + 1) + ' '
                + quote(cellOf(first, column));
    return text;
}

} // namespace faro
