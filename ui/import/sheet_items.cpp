#include "sheet_layout.h"
#include "tokens.h"

#include <faro/deck.h>
#include <faro/message.h>

#include <algorithm>

namespace faro::ui {
namespace {

[[noreturn]] void refuseRow(const Sheet& sheet, const SheetLayout& layout, std::size_t row,
                            const Message& reason)
{
    if (sheet.lineOf(row) > 0)
        throw InputError(reason, TextPlace{sheet.lineOf(row)});
    throw InputError(message("Item %1: %2", row - layout.firstRow + 1, reason));
}

/// Returns the quoted header of the list's column, or else its number.
std::string columnTitle(const Sheet& sheet, const SheetLayout& layout)
{
    const std::size_t column = layout.columns.front();
    const QStringView heading = layout.header ? sheet.cell(*layout.header, column) : QStringView();
    return heading.empty() ? std::to_string(column + 1) : quoted(heading);
}

void requireAnswers(const Sheet& sheet, const SheetLayout& layout)
{
    if (layout.firstRow == sheet.rows())
        throw InputError(message("The table has a header, but no rows."));
    const std::size_t top = layout.header.value_or(layout.firstRow);
    const Message which =
        message("Which column holds the list? The columns are %1.", columnsText(sheet, top));
    if (layout.columns.empty() && !layout.takesEveryCell)
        throw Question(Question::Topic::column, which);
    if (!layout.takesEveryCell && sheet.filledIn(layout.columns.front(), layout.firstRow) == 0)
        throw Question(Question::Topic::column,
                       message("Column %1 is empty. %2", columnTitle(sheet, layout), which));
    if (layout.isHeaderUndecided)
        throw Question(Question::Topic::header,
                       message("Is the row that begins with %1 a header, or an item of the list?",
                               quoted(sheet.filledCells(0).front())),
                       TextPlace{sheet.lineOf(0)});
}

/// Returns the columns whose numbers may give the order: those with a heading such as "Position",
/// and a first column that has no heading.
Columns positionColumns(const Sheet& sheet, const SheetLayout& layout)
{
    std::size_t first = 0;
    while (first < sheet.columns() && sheet.filledIn(first, layout.firstRow) == 0)
        ++first;
    return columnsThat(sheet, [&](std::size_t column) {
        const QStringView heading =
            layout.header ? sheet.cell(*layout.header, column) : QStringView();
        return (isPositionHeading(heading) || (column == first && heading.empty()))
               && std::ranges::count(layout.columns, column) == 0
               && isMostly(sheet, layout.firstRow, column,
                           [](QStringView cell) { return positionIn(cell).has_value(); });
    });
}

/// Sorted by a column of positions, if one holds each number once. Playing cards must then obey it,
/// but a class list that has lost a pupil just keeps its order.
Rows sortedByPositions(const Sheet& sheet, const SheetLayout& layout, const Rows& rows,
                       bool areCards)
{
    std::optional<Rows> sorted;
    for (const std::size_t column : positionColumns(sheet, layout)) {
        const NumberedOrder order = orderBy(sheet, rows, column);
        if (order.fault && areCards)
            refuseRow(sheet, layout, rows[order.faultyIndex], *order.fault);
        if (order.fault)
            continue;
        Rows next(rows.size());
        std::ranges::transform(order.indices, next.begin(),
                               [&](std::size_t index) { return rows[index]; });
        if (sorted && next != *sorted)
            throw InputError(
                message("Two columns number the rows, and their orders differ. Remove or "
                        "rename the one that is not the order of the deck."));
        sorted = std::move(next);
    }
    return sorted.value_or(rows);
}

/// Asks about the ends of the table, where a row may lack two cells that the others all fill.
void askAboutRows(const Sheet& sheet, const Rows& rows, std::size_t itemColumn)
{
    const Columns full = columnsThat(sheet, [&](std::size_t column) {
        if (2 * sheet.filledIn(column, rows.front()) < std::max<std::size_t>(rows.size(), 4))
            return false;
        const auto isEmpty = [&](std::size_t row) { return sheet.cell(row, column).empty(); };
        const auto gap =
            std::ranges::find_if(std::ranges::find_if_not(rows, isEmpty), rows.end(), isEmpty);
        return std::all_of(gap, rows.end(), isEmpty);
    });
    askAboutEnds(rows.size(), [&](std::size_t i) {
        const auto isEmpty = [&](std::size_t column) {
            return sheet.cell(rows[i], column).empty();
        };
        return judged(sheet, rows[i], itemColumn, std::ranges::count_if(full, isEmpty) >= 2);
    });
}

Rows rowsInOrder(const Sheet& sheet, const SheetLayout& layout, bool areCards, bool mayAsk)
{
    Rows rows = sheet.rowsFrom(layout.firstRow);
    if (layout.takesEveryCell)
        return rows;
    // A form often has more numbered rows than are filled in.
    std::vector<std::size_t> numbering = positionColumns(sheet, layout);
    numbering.push_back(0);
    const auto isSpare = [&](std::size_t row) {
        return sheet.cell(row, layout.columns.front()).empty() && sheet.filledCells(row).size() == 1
               && std::ranges::any_of(numbering, [&](std::size_t column) {
                      return positionIn(sheet.cell(row, column)).has_value();
                  });
    };
    std::erase_if(rows, isSpare);
    if (mayAsk)
        askAboutRows(sheet, rows, layout.columns.front());
    if (!areCards && layout.firstRow + rows.size() < sheet.rows()) {
        rows = sortedByPositions(sheet, layout, sheet.rowsFrom(layout.firstRow), false);
        std::erase_if(rows, isSpare);
    }
    return sortedByPositions(sheet, layout, rows, areCards);
}

std::string cardOfRankAndSuit(QStringView rank, QStringView suit)
{
    if (isAnyOf(rank, {u"joker"}))
        return toString(joker);
    if (!rankIn(rank) || !suitIn(suit))
        throw InputError(
            message("%1 and %2 are not a rank and a suit.", quoted(rank), quoted(suit)));
    return toString({*rankIn(rank), *suitIn(suit)});
}

void appendRow(const Sheet& sheet, const SheetLayout& layout, std::size_t row, bool keepsWildcards,
               List& list)
{
    const auto append = [&](QStringView cell) {
        if (list.kind == ListKind::playingCards)
            appendCardItems(cell, keepsWildcards, list.items);
        else
            checkLabel(list.items.emplace_back(utf8(cell)));
    };
    if (layout.takesEveryCell) {
        std::ranges::for_each(sheet.filledCells(row), append);
        return;
    }
    const std::size_t column = layout.columns.front();
    const QStringView cell = sheet.cell(row, column);
    if (cell.empty())
        throw InputError(message("Column %1 is empty in this row.", columnTitle(sheet, layout)));
    if (layout.header && cell == sheet.cell(*layout.header, column) && sheet.columns() > 1
        && sheet.filledCells(row) == sheet.filledCells(*layout.header))
        throw InputError(
            message("This row repeats the header. Remove it, or keep one table to a file."));
    if (layout.columns.size() == 2)
        list.items.push_back(cardOfRankAndSuit(cell, sheet.cell(row, layout.columns.back())));
    else
        append(cell);
}

} // namespace

List readItems(const Sheet& sheet, const SheetLayout& layout, const Reading& reading)
{
    requireAnswers(sheet, layout);
    const std::size_t column = layout.takesEveryCell ? 0 : layout.columns.front();
    const bool areCards =
        layout.columns.size() == 2
        || (!reading.choices.asLabels && isMostly(sheet, layout.firstRow, column, isCard));
    List list{.items = {},
              .kind = areCards ? ListKind::playingCards : ListKind::labels,
              .isTable = sheet.columns() > 1 || layout.header.has_value(),
              .hasHeader = layout.firstRow > 0};
    const bool mayAsk = !reading.choices.lines && sheet.lineOf(0) > 0;
    for (const std::size_t row : rowsInOrder(sheet, layout, areCards, mayAsk)) {
        throwIfCancelled(reading.stop);
        try {
            appendRow(sheet, layout, row, reading.isTarget, list);
            if (list.items.size() > limits::heldDeck)
                throw InputError(message("Too many cards: the limit is %1.", limits::heldDeck));
        } catch (const InputError& error) {
            refuseRow(sheet, layout, row, error.reason());
        }
    }
    if (!areCards && !layout.takesEveryCell && isMostly(sheet, layout.firstRow, column, isNumber))
        list.kind = ListKind::numbers;
    if (!reading.choices.lines && layout.firstRow > 1)
        list.notes.push_back(
            message("Skipped the title %1.", quoted(sheet.filledCells(0).front())));
    return list;
}

} // namespace faro::ui
