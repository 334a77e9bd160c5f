#include "sheet.h"

#include "tokens.h"
#include "versioned_json.h"

#include <faro/limits.h>
#include <faro/message.h>

#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>
#include <QVariant>

#include <algorithm>
#include <csv.h>
#include <new>
#include <numeric>
#include <set>

namespace faro::ui {
namespace {

constexpr std::size_t mostColumns = 16'384; // As in a spreadsheet.
constexpr std::size_t mostCells = 8 * limits::tableRows;
constexpr std::size_t roomForTitles = 100;

/// Feeds lines to libcsv, and its cells to a Sheet.
class CsvReader {
public:
    CsvReader(Sheet& sheet, char separator, bool isStrict, bool hasQuotes)
        : m_sheet(sheet), m_separator(separator), m_isStrict(isStrict)
    {
        csv_init(&m_parser, 0);
        csv_set_delim(&m_parser, static_cast<unsigned char>(separator));
        csv_set_blk_size(&m_parser, chunk);
        csv_set_quote(&m_parser, hasQuotes ? '"' : '\0');
    }
    ~CsvReader() { csv_free(&m_parser); }
    Q_DISABLE_COPY_MOVE(CsvReader)

    void read(QStringView text, std::size_t line)
    {
        const QByteArray bytes = text.toUtf8() + '\n';
        m_line = line;
        if (!isInCell()) {
            m_rowLine = line;
            // Where no cell opens with a quotation mark, one inside a cell is plain text.
            const bool isStrict = m_isStrict && bytes.contains('"') && hasQuotedCell(bytes);
            csv_set_opts(&m_parser, CSV_REPALL_NL | (isStrict ? CSV_STRICT : 0));
        }
        for (qsizetype done = 0; done < bytes.size(); done += chunk) {
            const auto length = static_cast<std::size_t>(std::min(chunk, bytes.size() - done));
            csv_parse(&m_parser, bytes.constData() + done, length, addCell, endRow, this);
            if (csv_error(&m_parser) == CSV_EPARSE)
                throw InputError(
                    message("A quotation mark is out of place. Put the whole cell in quotation "
                            "marks, and double each one inside it."),
                    TextPlace{line});
            if (csv_error(&m_parser) != CSV_SUCCESS)
                throw std::bad_alloc();
            m_sheet.checkSize(line);
        }
    }

    /// Whether the last line ended inside a quoted cell.
    bool isInCell() const { return m_rowLine > 0; }

    void finish() const
    {
        if (isInCell() && m_isStrict)
            throw InputError(message("A quotation mark is never closed."), TextPlace{m_rowLine});
    }

private:
    static constexpr qsizetype chunk = 1 << 16;

    bool hasQuotedCell(QByteArray line) const
    {
        line.replace(' ', "").prepend(m_separator);
        return line.contains(QByteArray(1, m_separator) + '"');
    }

    static void addCell(void* bytes, std::size_t length, void* reader)
    {
        static_cast<CsvReader*>(reader)->m_sheet.addCell(
            length == 0
                ? QString()
                : QString::fromUtf8(static_cast<char*>(bytes), static_cast<qsizetype>(length)));
    }

    static void endRow(int /*character*/, void* reader)
    {
        auto& self = *static_cast<CsvReader*>(reader);
        self.m_sheet.endRow(self.m_rowLine, self.m_line);
        self.m_rowLine = 0;
    }

    csv_parser m_parser{};
    Sheet& m_sheet;
    char m_separator;
    bool m_isStrict;
    std::size_t m_line = 0;
    std::size_t m_rowLine = 0; ///< Where the row that is being read began; 0 between rows.
};

/// Spreadsheets read and write a first line such as "sep=;".
std::optional<char> declaredSeparator(QStringView line)
{
    const bool declares = line.size() == 5 && line.startsWith(u"sep=", Qt::CaseInsensitive)
                          && QStringView(u"\t|;, ").contains(line[4]);
    return declares ? std::optional(line[4].toLatin1()) : std::nullopt;
}

/// Whether bars frame the first line, or a line is drawn as Markdown draws one under a header.
bool isMarkdown(QStringView text)
{
    static const QRegularExpression drawing(
        R"((*ANYCRLF)(?m)\A\|.*\| *$|^(?=.*[|+])[|+: ]*[-=][-=|+: ]*$)");
    return firstLinesOf(text).toString().contains(drawing);
}

Sheet readLines(QStringView text, char separator, bool isStrict, std::size_t line,
                const std::stop_token& stop)
{
    Sheet sheet;
    const bool isDrawn = separator == '|' && isMarkdown(text);
    CsvReader csv(sheet, separator, isStrict, !isDrawn);
    for (; !text.empty(); ++line) {
        throwIfCancelled(stop);
        const QStringView row = takeLine(text);
        if (sheet.rows() == 0 && declaredSeparator(row))
            continue;
        if (isRule(row) && !csv.isInCell()) {
            if (isDrawn && !sheet.statedHeader())
                sheet.stateLastRowIsHeader();
        } else if (separator == ' ') {
            for (const Token& word : tokenize(row, {u" ", false, 20'000}))
                sheet.addCell(word.label());
            sheet.endRow(line, line);
        } else if (!isDrawn) {
            csv.read(row, line);
        } else if (row.contains(u'|')) { // Other lines are the prose round a Markdown table.
            csv.read(trimmed(row).sliced(trimmed(row).startsWith(u'|') ? 1 : 0), line);
        }
        sheet.checkSize(line);
    }
    csv.finish();
    return sheet;
}

void collectArrays(const QJsonObject& object, QStringList& keys, QList<QJsonArray>& arrays)
{
    for (auto entry = object.begin(); entry != object.end(); ++entry) {
        if (entry->isArray()) {
            keys << entry.key();
            arrays.push_back(entry->toArray());
        } else if (entry->isObject()) {
            collectArrays(entry->toObject(), keys, arrays);
        }
    }
}

/// The keys of objects form a header, in alphabetical order because Qt does not keep their order.
Sheet sheetOf(const QJsonArray& items)
{
    if (items.size() > qsizetype{limits::heldDeck})
        throw InputError(message("Too many cards: the limit is %1.", limits::heldDeck));
    std::set<QString> keys;
    for (qsizetype i = 0; i < std::min<qsizetype>(items.size(), 200); ++i) {
        const QStringList own = items[i].toObject().keys();
        keys.insert(own.begin(), own.end());
    }
    Sheet sheet;
    for (const QString& key : keys)
        sheet.addCell(key);
    sheet.endRow(0, 0);
    sheet.stateLastRowIsHeader();

    std::size_t lookUps = 0;
    for (qsizetype i = 0; i < items.size(); ++i) {
        const QJsonValue item = items[i];
        if (item.isArray())
            refuseListOfLists();
        const std::size_t rows = sheet.rows();
        if (keys.empty())
            sheet.addCell(item.toVariant().toString());
        for (const QString& key : keys)
            sheet.addCell(item[key].toVariant().toString());
        sheet.endRow(0, 0);
        sheet.checkSize(0);
        lookUps += keys.size();
        if (sheet.rows() == rows || lookUps > 8 * limits::heldDeck)
            throw InputError(message("Item %1 is empty, or is not like the items before it.",
                                     static_cast<std::size_t>(i) + 1));
    }
    return sheet;
}

} // namespace

void Sheet::addCell(QStringView text)
{
    const std::size_t column = m_column++;
    text = trimmed(text);
    if (text.empty())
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
            message("The table is too large: the limit is %1 row(s), %2 columns and %3 cells.",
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

QStringView firstLinesOf(QStringView text)
{
    QStringView rest = text.left(16'000);
    for (int lines = 0; lines < 200 && !rest.empty();)
        lines += trimmed(takeLine(rest)).empty() ? 0 : 1;
    return {text.begin(), rest.begin()};
}

std::optional<Delimiting> findSeparator(QStringView text)
{
    const QStringView sample = firstLinesOf(text);
    const auto rowsWith = [sample](char separator) {
        Delimiting found{separator, readLines(sample, separator, false, 1, {})};
        for (std::size_t row = 0; row < found.firstRows.rows(); ++row)
            found.splitRows += found.firstRows.filledCells(row).size() > 1 ? 1U : 0U;
        return found;
    };
    if (const auto declared = declaredSeparator(takeLine(text)))
        return rowsWith(*declared);

    // Of two that split as many rows, the later is the more likely to stand inside a cell.
    std::optional<Delimiting> best;
    std::size_t mostSplit = 0;
    for (const char separator : {'\t', '|', ';', ','}) {
        if (!sample.contains(QChar::fromLatin1(separator)))
            continue;
        Delimiting found = rowsWith(separator);
        if (found.firstRows.statedHeader())
            return found;
        // Padding, as in "52;;", is weaker evidence than any row that is split, but better than
        // none.
        const bool pads = found.firstRows.columns() > 1
                          || sample.contains(QChar::fromLatin1(separator) + QString("\n"))
                          || sample.contains(QChar::fromLatin1(separator) + QString("\r"));
        if (const std::size_t score = 2 * found.splitRows + (pads ? 1 : 0); score > mostSplit) {
            mostSplit = score;
            best = std::move(found);
        }
    }
    return best;
}

Sheet readSheet(QStringView text, QStringView part, char separator, const std::stop_token& stop)
{
    // Tabs just before the part stand for empty cells in its first row.
    while (part.begin() != text.begin() && part.begin()[-1] == u'\t')
        part = {part.begin() - 1, part.end()};
    return readLines(part, separator, true, placeOf(text, part).line, stop);
}

std::optional<SourceTable> readJson(QStringView text, std::size_t firstLine, const Choices& choices)
{
    static const QRegularExpression opening(R"(\A(//.*\s*)*+[[{](\s*\{?\s*["'][^"']*["']\s*:)?)");
    const QRegularExpressionMatch start = opening.match(text.left(4096).toString());
    const bool hasKeys = start.capturedLength(2) > 0;
    if (!start.hasMatch() || (!hasKeys && !text.contains(u'"')))
        return {};

    const QByteArray bytes = text.toUtf8();
    checkValueCount({bytes.constData(), static_cast<std::size_t>(bytes.size())},
                    (hasKeys ? 5 : 1) * limits::heldDeck + 10);
    QJsonParseError error;
    const QJsonDocument document = QJsonDocument::fromJson(bytes, &error);
    if (document.isNull() && hasKeys) {
        throw InputError(
            message("This looks like JSON, but cannot be read: %1.",
                    error.errorString().toStdString()),
            TextPlace{firstLine + static_cast<std::size_t>(bytes.left(error.offset).count('\n'))});
    }
    if (document.isNull())
        return {};
    QStringList keys;
    QList<QJsonArray> arrays;
    collectArrays(document.isArray() ? QJsonObject{{"", document.array()}} : document.object(),
                  keys, arrays);
    if (arrays.empty())
        throw InputError(message("This JSON has no array, so it holds no list of cards."));
    if (choices.lines)
        throw InputError(message("JSON is read whole, so its lines cannot be chosen."));
    SourceTable table{{}, keys.size() > 1 ? keys : QStringList(), choices};
    if (!choices.columns.empty() && keys.count(choices.columns.front()) == 1)
        table.sheet = sheetOf(arrays[keys.indexOf(table.choices.columns.takeFirst())]);
    else if (arrays.size() == 1)
        table.sheet = sheetOf(arrays.front());
    return table;
}

void refuseListOfLists()
{
    throw InputError(message("This is a list of lists. Keep only the one that you want."));
}

} // namespace faro::ui
