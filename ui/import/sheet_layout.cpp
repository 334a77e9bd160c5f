#include "sheet_layout.h"

#include "tokens.h"

#include <faro/card_spelling.h>

#include <algorithm>

namespace faro::ui {
namespace {

constexpr std::size_t mostTitles = 5;

bool isRank(QStringView cell)
{
    return rankIn(cell).has_value();
}

bool isSuit(QStringView cell)
{
    return suitIn(cell).has_value();
}

/// A number in the widest sense, with dates, prices and telephone numbers; or a rank.
bool isNumeric(QStringView cell)
{
    cell = cell.left(100);
    return (std::ranges::any_of(cell, [](QChar c) { return c.isDigit(); })
            && std::ranges::none_of(cell, [](QChar c) { return c.isLetter(); }))
           || isRank(cell);
}

bool isCardOrSlip(QStringView cell)
{
    return isCard(cell)
           || (cell.size() > 1 && !isUsualHeading(cell) && isNearlyACard(utf8(cell.left(30))));
}

/// What a row seems to be, beside the rows below it.
enum class RowKind { data, headings, wordsAboveData, open };

RowKind kindOfRow(const Sheet& sheet, std::size_t row)
{
    bool isLikeBelow = false;
    bool differs = false;
    for (std::size_t column = 0; column < sheet.columns(); ++column) {
        const QStringView cell = sheet.cell(row, column);
        if (cell.empty())
            continue;
        if (isMostly(sheet, row + 1, column, isCard))
            (isCardOrSlip(cell) ? isLikeBelow : differs) = true;
        else if (isMostly(sheet, row + 1, column, isNumeric))
            (isNumeric(cell) ? isLikeBelow : differs) = true;
        else if (isMostly(sheet, row + 1, column, isSuit))
            (isSuit(cell) || isRank(cell) ? isLikeBelow : differs) = true;
    }
    if (isLikeBelow && !differs)
        return RowKind::data;
    if (std::ranges::any_of(sheet.filledCells(row), isUsualHeading))
        return RowKind::headings;
    // With both, as in "1, Ann, absent", a pupil is as likely as a header.
    return differs && !isLikeBelow ? RowKind::wordsAboveData : RowKind::open;
}

bool hasAnyOf(const Sheet& sheet, std::size_t row, const QStringList& names)
{
    return std::ranges::any_of(sheet.filledCells(row), [&names](QStringView cell) {
        return !isDigits(cell) && names.contains(cell, Qt::CaseInsensitive);
    });
}

/// Whether the row has the header of a chosen column, or "name".
bool namesColumn(const Sheet& sheet, std::size_t row, const Choices& choices)
{
    return hasAnyOf(sheet, row, choices.columns)
           || (hasAnyOf(sheet, row, {"name"}) && kindOfRow(sheet, row) != RowKind::data);
}

/// The rows at the top that hold one cell of words each.
std::size_t loneCellsAtTop(const Sheet& sheet)
{
    const auto isLone = [&sheet](std::size_t row) {
        const std::vector<QStringView> cells = sheet.filledCells(row);
        return cells.size() == 1 && !isNumeric(cells[0]) && !isCardOrSlip(cells[0]);
    };
    std::size_t rows = 0;
    while (rows < std::min(sheet.rows(), mostTitles + 1) && isLone(rows))
        ++rows;
    return rows <= mostTitles && rows + 1 < sheet.rows() ? rows : 0;
}

SheetLayout findTop(const Sheet& sheet, const Choices& choices)
{
    const auto headedBy = [](std::size_t row) { return SheetLayout{row + 1, row}; };
    const bool isJson = sheet.lineOf(0) == 0;
    if (choices.hasHeader == false && !isJson)
        return {};
    if (sheet.statedHeader() || isJson)
        return sheet.statedHeader() ? headedBy(*sheet.statedHeader()) : SheetLayout{};
    for (std::size_t row = 0; row < std::min(sheet.rows(), mostTitles + 1); ++row) {
        if (namesColumn(sheet, row, choices))
            return headedBy(row);
    }
    const bool isChosen = choices.hasHeader.has_value();
    if (const std::size_t titles = loneCellsAtTop(sheet); titles > 0) {
        const RowKind next = kindOfRow(sheet, titles);
        const bool isLikeTitle = sheet.filledCells(0).front().contains(u' ')
                                 || sheet.lineOf(titles) > sheet.lineOf(titles - 1) + 1;
        if (next == RowKind::headings
            || (isLikeTitle
                && (next == RowKind::wordsAboveData || (next == RowKind::open && isChosen))))
            return headedBy(titles);
    }
    const RowKind first = kindOfRow(sheet, 0);
    if (isChosen || first == RowKind::headings || first == RowKind::wordsAboveData)
        return headedBy(0);
    return {.isHeaderUndecided = first == RowKind::open};
}

/// The chosen lines are all items. Their header is the nearest row above that names the column, or
/// else the table's own.
SheetLayout findTopOfLines(const Sheet& sheet, const Choices& choices)
{
    const std::size_t first = sheet.rowsAbove(choices.lines->first);
    for (std::size_t row = first; row-- > 0;) {
        if (namesColumn(sheet, row, choices))
            return {first, row};
    }
    const std::optional<std::size_t> header = findTop(sheet, choices).header;
    return {first, header < first ? header : std::nullopt};
}

Columns findColumns(const Sheet& sheet, const SheetLayout& layout)
{
    const auto headed = [&](std::initializer_list<QStringView> names) {
        return columnsThat(sheet, [&](std::size_t column) {
            return layout.header && isAnyOf(sheet.cell(*layout.header, column), names);
        });
    };
    const auto holding = [&](Columns among, bool (*test)(QStringView)) {
        std::erase_if(among, [&](std::size_t column) {
            return !isMostly(sheet, layout.firstRow, column, test);
        });
        return among;
    };
    const Columns suits = headed({u"suit"});
    Columns ranks = holding(headed({u"card"}), isRank);
    if (const Columns named = headed({u"card", u"name"});
        !named.empty() && (suits.empty() || named != ranks))
        return named.size() == 1 ? Columns{named[0]} : Columns{};
    if (ranks.empty())
        ranks = headed({u"rank", u"face"});
    if (ranks.empty())
        ranks = holding(headed({u"value"}), isRank);
    if (ranks.size() == 1 && suits.size() == 1)
        return {ranks[0], suits[0]};

    Columns filled = columnsThat(
        sheet, [&](std::size_t column) { return sheet.filledIn(column, layout.firstRow) > 0; });
    Columns others = filled;
    const Rows rows = sheet.rowsFrom(layout.firstRow);
    std::erase_if(others, [&](std::size_t column) { return !orderBy(sheet, rows, column).fault; });
    if (filled.size() == 1)
        return filled;
    // "2, Spades" and "1, Hearts" could be two cards, or two suits with their places.
    const Columns suited = holding(filled, isSuit);
    if (others.size() == 1 && others != suited)
        return others;
    if (layout.header)
        return {};
    if (const Columns cards = holding(filled, isCard); !cards.empty())
        return cards.size() == 1 ? Columns{cards[0]} : Columns{};
    ranks = holding(others, isRank);
    return ranks.size() == 1 && suited.size() == 1 ? Columns{ranks[0], suited[0]} : Columns{};
}

} // namespace

JudgedRow judged(const Sheet& sheet, std::size_t row, std::size_t column, bool isUnlike)
{
    const QStringView item = sheet.cell(row, column);
    const QStringView first = sheet.filledCells(row).front();
    return {item.empty() ? first : item, sheet.linesOf(row), isUnlike || isTotal(first)};
}

Columns columnsThat(const Sheet& sheet, const std::function<bool(std::size_t)>& test)
{
    Columns columns;
    for (std::size_t column = 0; column < sheet.columns(); ++column) {
        if (test(column))
            columns.push_back(column);
    }
    return columns;
}

bool isMostly(const Sheet& sheet, std::size_t firstRow, std::size_t column,
              const std::function<bool(QStringView)>& test)
{
    int lead = 0;
    for (std::size_t row = firstRow; row < std::min(sheet.rows(), firstRow + 200); ++row) {
        if (const QStringView cell = sheet.cell(row, column); !cell.empty() && !isWildcard(cell))
            lead += test(cell) ? 1 : -1;
    }
    return lead > 0;
}

NumberedOrder orderBy(const Sheet& sheet, const Rows& rows, std::size_t column)
{
    std::vector<std::size_t> numbers;
    for (const std::size_t row : rows) {
        const QStringView cell = sheet.cell(row, column);
        const auto number = positionIn(cell);
        if (!number)
            return {{},
                    cell.empty() ? message("This row has no number, though the others do.")
                                 : message("The other rows have a number where this one has %1.",
                                           quoted(cell)),
                    numbers.size()};
        numbers.push_back(*number);
    }
    return orderOf(numbers);
}

std::string columnsText(const Sheet& sheet, std::size_t row)
{
    constexpr std::size_t mostListed = 12;
    std::string text;
    for (std::size_t column = 0; column < std::min(sheet.columns(), mostListed); ++column)
        text += (column == 0 ? "" : ", ") + std::to_string(column + 1) + ' '
                + quoted(sheet.cell(row, column));
    return text + (sheet.columns() > mostListed ? ", …" : "");
}

std::size_t columnNamed(const Sheet& sheet, std::optional<std::size_t> header, const QString& name)
{
    if (isDigits(name) && *positionIn(name) - 1 < sheet.columns())
        return *positionIn(name) - 1;
    const Columns found = columnsThat(sheet, [&](std::size_t column) {
        return header && isAnyOf(sheet.cell(*header, column), {name});
    });
    if (found.size() == 1)
        return found.front();
    const std::string all = columnsText(sheet, header.value_or(0));
    throw InputError(found.empty()
                         ? message("There is no column %1. The columns are %2.", quoted(name), all)
                         : message("Several columns are headed %1, so give a number. They are %2.",
                                   quoted(name), all));
}

SheetLayout layoutOf(const Sheet& sheet, const Choices& choices)
{
    SheetLayout layout = choices.lines ? findTopOfLines(sheet, choices) : findTop(sheet, choices);
    const QStringList& names = choices.columns;
    if (names.size() > 2)
        throw InputError(message("Choose one column, or two for the rank and the suit."));
    if (names == QStringList{everyCell.toString()}
        && !(layout.header && hasAnyOf(sheet, *layout.header, names))) {
        layout.takesEveryCell = true;
        return layout;
    }
    for (const QString& name : names)
        layout.columns.push_back(columnNamed(sheet, layout.header, name));
    if (names.empty())
        layout.columns = findColumns(sheet, layout);
    if (names.size() == 2 && isMostly(sheet, layout.firstRow, layout.columns[0], isSuit))
        std::ranges::reverse(layout.columns);
    return layout;
}

TablePreview previewOf(const Sheet& sheet, const SheetLayout& layout)
{
    const std::size_t columns = std::min<std::size_t>(sheet.columns(), 100);
    const auto cellsOf = [&](std::optional<std::size_t> row) {
        QStringList cells;
        for (std::size_t column = 0; column < columns; ++column)
            cells << (row ? sheet.cell(*row, column).left(60).toString() : QString());
        return cells;
    };
    TablePreview preview{.headers = cellsOf(layout.header),
                         .columns = layout.columns,
                         .isJson = sheet.lineOf(0) == 0};
    for (std::size_t row = layout.firstRow; row < std::min(sheet.rows(), layout.firstRow + 4);
         ++row)
        preview.rows << cellsOf(row);
    if (layout.firstRow < sheet.rows())
        preview.firstLine = sheet.lineOf(layout.firstRow);
    if (!layout.isHeaderUndecided)
        preview.hasHeader = layout.firstRow > 0;
    for (std::size_t column = 0; column < columns; ++column)
        preview.hasSuits = preview.hasSuits || isMostly(sheet, layout.firstRow, column, isSuit);
    return preview;
}

} // namespace faro::ui
