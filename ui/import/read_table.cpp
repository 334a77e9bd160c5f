#include "read_table.h"

#include "count_sheet.h"
#include "items.h"
#include "words.h"

#include <faro/deck.h>
#include <faro/message.h>
#include <faro/number_text.h>

#include <QRegularExpression>

#include <algorithm>

namespace faro::ui {
namespace {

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
