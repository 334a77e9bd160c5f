#include "read_table.h"

#include "sheet_layout.h"
#include "tokens.h"

#include <faro/deck.h>
#include <faro/message.h>
#include <faro/number_text.h>

#include <QRegularExpression>

#include <algorithm>

namespace faro::ui {
namespace {

struct CountSheet {
    Sheet sheet;
    /// The layout's columns are the column of sizes and then the column of counts, if there is one.
    /// It has no columns if they could not be determined.
    SheetLayout layout;
    char separator = ' ';
};

/// Returns whether a cell is meant as a number or a range, even if it will be refused.
bool looksLikeNumberOrRange(QStringView cell)
{
    cell = cell.left(50);
    const auto letters = std::ranges::count_if(cell, [](QChar c) { return c.isLetter(); });
    return letters <= 1 && std::ranges::any_of(cell, [](QChar c) { return c.isDigit(); })
           && !cell.front().isLetter();
}

/// Returns whether a row that begins with this cell is a comment. A spreadsheet's errors, such as
/// "#N/A" and "#REF!", do not count as comments, so that they are refused and not skipped.
bool isComment(QStringView cell)
{
    const bool isError =
        cell == u"#N/A" || cell.endsWith(u'!') || cell.endsWith(u'?') || cell.startsWith(u"###");
    return cell.startsWith(u'#') && (!isError || cell.contains(u' '));
}

/// Returns whether a row is a title, a header or a note. A row with a slip in it, such as
/// "8 cards: 3" or "ten,6", is not, and so will be refused.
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
    const Rows rows = sheet.rowsFrom(layout.firstRow);
    std::erase_if(open, [&](std::size_t column) {
        const QStringView heading = sheet.cell(header, column);
        return !isMostly(sheet, layout.firstRow, column, looksLikeNumberOrRange)
               || ((heading.empty() || isPositionHeading(heading))
                   && !orderBy(sheet, rows, column).fault);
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

/// Splits `text` into a sheet, and finds its columns of sizes and counts. Throws InputError if
/// there are no rows, or if a chosen column does not exist.
CountSheet readCountSheet(const QString& text, const Routine& routine, const Choices& choices,
                          const std::stop_token& stop)
{
    const QStringView body = chosenLines(text, unwrapped(text), choices, true);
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
    read.sheet = readSheet(text, body, read.separator, stop);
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

DeckSize rowSize(QStringView text)
{
    const Count size = parseCount(utf8(text));
    return size == 1 ? 1 : countedSize(size);
}

/// Refuses a number that the file's separator may have cut in two, as in 2,048 and 1,200.
void checkIsWhole(QStringView before, QStringView cell, char separator)
{
    if (cell.size() != 3 || !isDigits(cell) || !isDigits(before)
        || (separator != ',' && separator != ' '))
        return;
    if (cell.startsWith(u'0') || before == u"1") {
        const QString both = before.toString() + QChar::fromLatin1(separator) + cell.toString();
        throw InputError(message("%1 could be one number or two. If it is one, write %2.",
                                 quoted(both), quoted(before.toString() + cell.toString())));
    }
}

void appendRow(const CountSheet& read, std::size_t row, std::vector<TableRow>& rows)
{
    const std::vector<std::size_t>& columns = read.layout.columns;
    QStringView size = read.sheet.cell(row, columns.front());
    QStringView count = columns.size() > 1 ? read.sheet.cell(row, columns.back()) : QStringView();
    if (size.empty() && count.empty())
        return; // Only the further columns are filled.
    if (size.empty())
        throw InputError(message("This row has no size."));
    checkIsWhole(size, read.sheet.cell(row, columns.front() + 1), read.separator);
    checkIsWhole(count == u"1" ? QStringView() : count, read.sheet.cell(row, columns.back() + 1),
                 read.separator);

    // A row that was typed by hand may have a colon, or spaces, whatever the rest of its file has.
    if (read.separator == ' ' && count == u":")
        count = read.sheet.cell(row, columns.back() + 1);
    if (size.endsWith(u':'))
        size.chop(1);
    static const QRegularExpression twoNumbers(
        R"(\A(\d+)(?:\s*[:,;]\s*(?!\d{3}\b)|\s*:\s*|\s+(?!\d{3}\b))([1-9]\d*)\z)");
    const QRegularExpressionMatch both = count.empty() && !isDigits(size)
                                             ? twoNumbers.match(size.left(100).toString())
                                             : QRegularExpressionMatch();
    if (both.hasMatch()) {
        size = both.capturedView(1);
        count = both.capturedView(2);
    }
    appendRows(size, count, rows);
}

/// Empty unless the text is one line of more than two numbers.
std::vector<TableRow> readLineOfSizes(const QString& text)
{
    const QStringView line = unbracketed(unwrapped(text));
    const std::vector<Token> words =
        hasSeveralLines(line) ? std::vector<Token>() : wordsOf(line, false, limits::tableRows + 1);
    if (words.size() < 3 || !std::ranges::all_of(words, looksLikeNumberOrRange, &Token::text))
        return {};
    checkTableLength(words.size());
    const Reading reading{text};
    checkForInnerCommas(words, reading);
    const auto separatorBefore = [&words](std::size_t i) {
        return gapBetween(words[i - 1], words[i]).toString().remove(' ').remove('"');
    };
    std::vector<TableRow> rows;
    for (std::size_t i = 0; i < words.size(); ++i) {
        try {
            if (i > 0 && gapBetween(words[i - 1], words[i]).size() == 1)
                checkIsWhole(words[i - 1].text, words[i].text, words[i - 1].text.end()->toLatin1());
            if (i > 1 && separatorBefore(i) != separatorBefore(1))
                throw InputError(
                    message("This line has two kinds of separator, so it may hold sizes and their "
                            "counts. Put each size on a line of its own."));
            appendRows(words[i].text, {}, rows);
        } catch (const InputError& error) {
            reading.refuse(words[i].text, error.reason());
        }
    }
    return rows;
}

} // namespace

void appendRows(QStringView size, QStringView count, std::vector<TableRow>& rows)
{
    const qsizetype dots = size.indexOf(u"..");
    const DeckSize first = rowSize(dots < 0 ? size : size.first(dots));
    if (dots < 0) {
        checkTableLength(rows.size() + 1);
        rows.push_back(
            {first, count.empty() ? std::nullopt : std::optional(parseCount(utf8(count)))});
        return;
    }
    if (!count.empty())
        throw InputError(message("A range of sizes cannot have one expected count."));
    const std::vector<TableRow> range = tableOfRange({first, rowSize(size.sliced(dots + 2)), 1});
    checkTableLength(rows.size() + range.size());
    rows.insert(rows.end(), range.begin(), range.end());
}

std::vector<TableRow> readSizes(QStringView text)
{
    std::vector<TableRow> rows;
    for (const Token& line : tokenize(text, {.most = limits::tableRows + 1})) {
        try {
            appendRows(line.text, {}, rows);
        } catch (const InputError& error) {
            throw InputError(error.reason(), TextPlace{placeOf(text, line.text).line});
        }
    }
    return rows;
}

std::vector<TableRow> readTable(const Source& source, const Routine& routine,
                                const Choices& choices, const std::stop_token& stop)
{
    const QString text = textOf(source, choices, true);
    std::vector<TableRow> rows =
        choices.columns.empty() && !choices.lines ? readLineOfSizes(text) : std::vector<TableRow>();
    if (!rows.empty())
        return rows;

    const CountSheet read = readCountSheet(text, routine, choices, stop);
    if (read.layout.columns.empty())
        throw Question(
            Question::Topic::column,
            message("Which columns hold the sizes and the expected counts? The columns are %1.",
                    columnsText(read.sheet, *read.layout.header)));
    std::vector<std::size_t> indices = read.sheet.rowsFrom(read.layout.firstRow);
    std::erase_if(indices,
                  [&](std::size_t row) { return isComment(read.sheet.filledCells(row).front()); });
    const std::size_t sizes = read.layout.columns.front();
    if (!choices.lines)
        askAboutEnds(indices.size(), [&](std::size_t i) {
            const QStringView size = read.sheet.cell(indices[i], sizes);
            return judged(read.sheet, indices[i], sizes,
                          !size.empty() && size.front().isLetter()
                              && isWords(read.sheet.filledCells(indices[i]), read.separator));
        });
    for (const std::size_t row : indices) {
        throwIfCancelled(stop);
        try {
            appendRow(read, row, rows);
        } catch (const InputError& error) {
            throw InputError(error.reason(), TextPlace{read.sheet.lineOf(row)});
        }
    }
    if (rows.empty())
        throw InputError(message("The column of sizes is empty."));
    return rows;
}

TablePreview previewTable(const Source& source, const Routine& routine, const Choices& choices,
                          const std::stop_token& stop)
{
    const CountSheet read = readCountSheet(textOf(source, choices, true), routine, choices, stop);
    return previewOf(read.sheet, read.layout);
}

} // namespace faro::ui
