#include "count_sheet.h"

#include "delimited_text.h"
#include "words.h"

#include <QRegularExpression>

#include <algorithm>

namespace faro::ui {
namespace {

QStringList sizeWords()
{
    return {"size", "cards", "card", "deck", "n"};
}

/// The columns whose heading has the first of `words` that any of them has.
Columns headedBy(const Sheet& sheet, std::size_t header, const Columns& among,
                 const QStringList& words)
{
    static const QRegularExpression gaps(R"([\W_]+)");
    const auto spaced = [](QString text) { return ' ' + text.replace(gaps, " ") + ' '; };
    for (const QString& word : words) {
        Columns found = among;
        std::erase_if(found, [&](std::size_t column) {
            return !spaced(sheet.cell(header, column).left(100).toString())
                        .contains(spaced(word), Qt::CaseInsensitive);
        });
        if (!found.empty())
            return found;
    }
    return {};
}

/// The column of sizes, and then any of counts. Empty where the header leaves them open.
Columns columnsUnder(const Sheet& sheet, const SheetLayout& layout, const Routine& routine)
{
    const std::size_t header = *layout.header;
    Columns open = columnsThat(sheet, [&](std::size_t column) {
        return !sheet.cell(header, column).empty() || sheet.filledIn(column, layout.firstRow) > 0;
    });
    const auto without = [](Columns all, const Columns& taken) {
        std::erase_if(all,
                      [&](std::size_t column) { return std::ranges::count(taken, column) > 0; });
        return all;
    };
    // "Shuffles to restore the deck" is no column of sizes.
    Columns sizes = headedBy(
        sheet, header, without(open, headedBy(sheet, header, open, {"shuffles"})), sizeWords());
    open = without(open, sizes);
    const QString name = QString::fromStdString(toString(routine));
    Columns counts = headedBy(sheet, header, open, {name, "expected", "count", "shuffles"});
    open = without(open, counts);
    std::erase_if(open, [&](std::size_t column) {
        const QStringView heading = sheet.cell(header, column);
        return !isMostly(sheet, layout.firstRow, column, looksLikeNumberOrRange)
               || ((heading.empty() || isPositionHeading(heading))
                   && holdsEachPositionOnce(sheet, layout.firstRow, column));
    });
    if (sizes.empty() && !open.empty() && open.size() + counts.size() <= 2) {
        sizes = {open.front()};
        open.erase(open.begin());
    }
    if (counts.empty())
        counts = open;
    if (sizes.size() != 1 || counts.size() > 1)
        return {};
    sizes.insert(sizes.end(), counts.begin(), counts.end());
    return sizes;
}

SheetLayout findRows(const Sheet& sheet, char separator, const std::optional<LineRange>& lines)
{
    SheetLayout layout{lines ? sheet.rowsAbove(lines->first) : 0};
    for (std::size_t row = 0; row < layout.firstRow; ++row) {
        if (sheet.filledCells(row).size() > 1 && isWords(sheet.filledCells(row), separator)
            && !isComment(sheet.cell(row, 0)))
            layout.header = row;
    }
    for (; layout.firstRow < sheet.rows(); ++layout.firstRow) {
        const std::vector<QStringView> cells = sheet.filledCells(layout.firstRow);
        if (!isWords(cells, separator))
            break;
        if (!isComment(cells.front()) || cells.front() == u"#")
            layout.header = layout.firstRow;
    }
    if (layout.firstRow == sheet.rows())
        throw InputError(
            message("There are no rows. Give a deck size on each line, such as “52, 8”."));
    // A title has one cell; and where spaces keep the columns apart, a heading may have several
    // words.
    const std::size_t headings = layout.header ? sheet.filledCells(*layout.header).size() : 0;
    if (headings < 2 || (separator == ' ' && headings != sheet.filledCells(layout.firstRow).size()))
        layout.header.reset();
    return layout;
}

} // namespace

bool isWords(const std::vector<QStringView>& cells, char separator)
{
    if (cells.front().startsWith(u'#'))
        return isComment(cells.front());
    if (separator != ' ' && cells.size() > 1)
        return std::ranges::none_of(cells, looksLikeNumberOrRange);
    static const QRegularExpression likeRow(R"(\A\W*\d[^\pL]*(\pL?[^\pL]*|cards.*|\pL+\W+\d+)\z)",
                                            QRegularExpression::CaseInsensitiveOption);
    QStringList words;
    for (const QStringView cell : cells)
        words << cell.left(50).toString();
    const bool startsWithTwo =
        cells.size() > 1 && looksLikeNumberOrRange(cells[0]) && looksLikeNumberOrRange(cells[1]);
    return !startsWithTwo && !likeRow.match(words.join(' ')).hasMatch();
}

bool looksLikeNumberOrRange(QStringView cell)
{
    cell = cell.left(50);
    const auto letters = std::ranges::count_if(cell, [](QChar c) { return c.isLetter(); });
    return letters <= 1 && std::ranges::any_of(cell, [](QChar c) { return c.isDigit(); })
           && !cell.front().isLetter();
}

bool isComment(QStringView cell)
{
    const bool isError =
        cell == u"#N/A" || cell.endsWith(u'!') || cell.endsWith(u'?') || cell.startsWith(u"###");
    return cell.startsWith(u'#') && (!isError || cell.contains(u' '));
}

CountSheet readCountSheet(const QString& text, const Routine& routine, const Choices& choices,
                          const std::stop_token& stop)
{
    const QStringView body = withIndent(text, chosenLines(text, unwrapped(text), choices, true));
    const std::optional<Delimiting> found = findSeparator(body);
    // A comma in a title does not make a table of commas.
    bool splitsFigures = false;
    for (std::size_t row = 0; found && row < found->firstRows.rows(); ++row) {
        const std::vector<QStringView> cells = found->firstRows.filledCells(row);
        splitsFigures = splitsFigures
                        || (cells.size() > 1 ? std::ranges::any_of(cells, looksLikeNumberOrRange)
                                             : isNumber(cells[0]));
    }
    CountSheet read{{}, {}, splitsFigures ? found->separator : ' '};
    read.sheet = readSheet(body, read.separator, placeOf(text, body).line, stop);
    SheetLayout& layout = read.layout = findRows(read.sheet, read.separator, choices.lines);

    const Columns all = columnsThat(read.sheet, [](std::size_t /*column*/) { return true; });
    const Columns named =
        layout.header ? headedBy(read.sheet, *layout.header, all, sizeWords()) : Columns();
    if (read.separator == ' ' && named.empty())
        layout.header.reset(); // It is a title that happens to have a word for each column.

    if (layout.header) {
        layout.columns = columnsUnder(read.sheet, layout, routine);
    } else {
        std::size_t margin = 0;
        while (read.sheet.filledIn(margin, layout.firstRow) == 0)
            ++margin;
        layout.columns = {margin, margin + 1};
    }
    if (choices.columns.size() > 2)
        throw InputError(message("Choose two columns: that of the sizes, and that of the counts."));
    if (choices.columns.size() == 1)
        layout.columns = {named.empty() ? 0 : named.front()};
    else if (choices.columns.size() == 2)
        layout.columns.clear();
    for (const QString& name : choices.columns)
        layout.columns.push_back(columnNamed(read.sheet, layout.header, name));
    return read;
}

} // namespace faro::ui
