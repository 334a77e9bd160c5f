#include "list_shape.h"

#include "delimited_text.h"
#include "json_list.h"
#include "sheet_layout.h"
#include "words.h"

#include <QRegularExpression>

#include <algorithm>

namespace faro::ui {
namespace {

bool isListOfLists(QStringView body)
{
    static const QRegularExpression nested(
        R"(\A[[({](\s*[[({][^\])}]*[,\s]|[^"']*[,\s]\[[^\]]*[,\s]|[^\])}]*,[^\])}]*[\])}]\s*,?\s*[[({]))");
    return nested.match(body.left(4096).toString()).hasMatch();
}

/// Whether a cell holds only what a plain list of cards or numbers may hold.
bool holdsItems(QStringView cell)
{
    return std::ranges::all_of(wordsOf(cell, true, 100), [](const Token& word) {
        return numbersIn(word) > 0 || cardsIn(word.text) > 0 || positionIn(word.text)
               || isPunctuation(word.text) || isWildcard(word.text);
    });
}

/// Whether a row holds several cards, each with its number, as a stack that is printed in columns.
bool holdsNumberedCards(const std::vector<QStringView>& cells)
{
    const auto cards = std::ranges::count_if(cells, isCard);
    return cards > 1 && 2 * cards == std::ssize(cells)
           && cards == std::ranges::count_if(cells, [](QStringView cell) {
                  return positionIn(cell).has_value();
              });
}

/// The first row with a card or a number. It is the number of rows if there is none.
std::size_t firstRowOfItems(const Sheet& sheet)
{
    std::size_t row = 0;
    while (row < sheet.rows() && std::ranges::none_of(sheet.filledCells(row), holdsItems))
        ++row;
    return row;
}

/// Whether it is a list of cards or numbers, a few to a line, and not a row for each of them.
bool isWrappedList(const Sheet& sheet)
{
    const std::size_t first = firstRowOfItems(sheet);
    if (first == sheet.rows()
        || (first > 0 && sheet.filledCells(first - 1).size() > 1
            && sheet.filledCells(first - 1).size() == sheet.columns()))
        return false;
    std::size_t cardColumns = 0;
    std::size_t filledColumns = 0;
    for (std::size_t column = 0; column < sheet.columns(); ++column) {
        if (sheet.isEmptyColumn(column, first))
            continue;
        if (isMostly(sheet, first, column, [](QStringView cell) { return !holdsItems(cell); })

            && !sheet.isEmptyColumn(column, first + 1))
            return false;
        ++filledColumns;
        cardColumns += isMostly(sheet, first, column, isCard) ? 1U : 0U;
    }
    const bool hasCardAndNumber = cardColumns == 1 && filledColumns > 1
                                  && std::ranges::any_of(sheet.filledCells(first), isNumber);
    return !hasCardAndNumber;
}

/// Whether the separators are only punctuation inside labels, as in "Lee, Ann" on each line.
bool isProse(QStringView sample, const Delimiting& found, std::size_t splitRows)
{
    const Sheet& sheet = found.firstRows;
    static const QRegularExpression tight(R"([,;|][^\s,;])");
    static const QRegularExpression figures(R"([\d@])");
    const QString text = sample.toString();
    if (found.separator == '\t' || text.contains(tight)
        || std::ranges::any_of(sheet.filledCells(0), isUsualHeading))
        return false;
    return 2 * splitRows < sheet.rows()
           || (found.separator == ',' && sheet.columns() == 2 && !text.contains(figures));
}

/// Whether words stand above columns that only spaces keep apart, and say what those columns are.
bool isTableOfWords(QStringView sample)
{
    const Sheet sheet = readSheet(sample, ' ');
    if (sheet.rows() < 3 || sheet.columns() < 2 || firstRowOfItems(sheet) != 1)
        return false;
    bool hasOnlyNumbers = true;
    for (std::size_t row = 1; row + 1 < std::max<std::size_t>(sheet.rows(), 4); ++row) {
        const std::vector<QStringView> cells = sheet.filledCells(row);
        if (cells.size() != sheet.columns() || std::ranges::none_of(cells, isNumber))
            return false;
        hasOnlyNumbers = hasOnlyNumbers && std::ranges::all_of(cells, isNumber);
    }
    const std::vector<QStringView> header = sheet.filledCells(0);
    return header.size() == sheet.columns()
           && (hasOnlyNumbers || std::ranges::any_of(header, isListHeading));
}

/// One line is a list, unless it is the header of a table that has no rows.
bool isHeaderAlone(const Sheet& sheet, const Reading& reading)
{
    const std::vector<QStringView> cells = sheet.filledCells(0);
    return cells.size() > 1 && reading.choices.hasHeader != false
           && std::ranges::any_of(cells, isListHeading)
           && (reading.isSpreadsheet || std::ranges::all_of(cells, isUsualHeading));
}

bool isTable(QStringView body, const Delimiting& found, const Reading& reading)
{
    const Sheet& sheet = found.firstRows;
    if (sheet.statedHeader())
        return true;
    if (sheet.rows() < 2)
        return sheet.rows() == 1 && isHeaderAlone(sheet, reading);
    std::size_t splitRows = 0;
    for (std::size_t row = 0; row < sheet.rows(); ++row) {
        const std::vector<QStringView> cells = sheet.filledCells(row);
        if (holdsNumberedCards(cells))
            return false;
        splitRows += cells.size() > 1 ? 1U : 0U;
    }
    if (splitRows == 0)
        return body.startsWith(u"sep=", Qt::CaseInsensitive);
    const bool hasColumns = reading.isSpreadsheet || found.separator == '\t';
    if (runsOn(body) || isProse(firstLinesOf(body), found, splitRows))
        return false;
    return hasColumns || (!reading.choices.asLabels && !isWrappedList(sheet));
}

} // namespace

std::optional<char> columnSeparatorOf(QStringView body, const Reading& reading)
{
    if (!reading.choices.asLabels && isListOfLists(body))
        refuseListOfLists();
    if (unbracketed(body).size() != body.size())
        return {};
    const std::optional<Delimiting> found = findSeparator(body);
    if (found && isTable(body, *found, reading))
        return found->separator;
    if (!hasSeveralLines(body))
        return {};
    if (!found && !reading.choices.asLabels && isTableOfWords(firstLinesOf(body)))
        return ' ';
    if (!reading.choices.columns.empty())
        return found ? found->separator : ',';
    return {};
}

} // namespace faro::ui
