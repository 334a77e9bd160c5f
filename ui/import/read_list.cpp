#include "read_list.h"

#include "sheet_layout.h"
#include "tokens.h"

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
    static const QRegularExpression brackets(R"([][(){}])");
    const QString words = cell.toString().remove(brackets);
    return std::ranges::all_of(wordsOf(words, true, 100), [](const Token& word) {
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

/// Whether it is a list of cards or numbers, a few to a line, and not a row for each of them.
bool isWrappedList(const Sheet& sheet)
{
    int lead = 0;
    for (std::size_t row = 0; row < sheet.rows(); ++row) {
        const std::vector<QStringView> cells = sheet.filledCells(row);
        if (cells.size() == sheet.columns() && std::ranges::none_of(cells, holdsItems))
            return false; // This row may be a header.
        const bool describesOneCard =
            std::ranges::count_if(cells, isCard) == 1 && std::ranges::any_of(cells, isNumber);
        if (cells.size() > 1)
            lead += std::ranges::all_of(cells, holdsItems) && !describesOneCard ? 1 : -1;
    }
    return lead >= 0;
}

/// Whether the separators are only punctuation inside labels, as in "Lee, Ann" on each line.
bool isProse(QStringView sample, const Delimiting& found)
{
    const Sheet& sheet = found.firstRows;
    static const QRegularExpression tight(R"([,;|][^\s,;])");
    static const QRegularExpression figures(R"([\d@])");
    const QString text = sample.toString();
    if (found.separator == '\t' || text.contains(tight)
        || std::ranges::any_of(sheet.filledCells(0), isUsualHeading))
        return false;
    return 2 * found.splitRows < sheet.rows()
           || (found.separator == ',' && sheet.columns() == 2 && !text.contains(figures));
}

/// Whether words stand above columns that only spaces keep apart, and say what those columns are.
bool isTableOfWords(QStringView sample)
{
    const Sheet sheet = readSheet(sample, sample, ' ');
    const auto isFullWithNumber = [&sheet](std::size_t row) {
        const std::vector<QStringView> cells = sheet.filledCells(row);
        return cells.size() == sheet.columns() && std::ranges::any_of(cells, isNumber);
    };
    if (sheet.rows() < 3 || sheet.columns() < 2 || !isFullWithNumber(1) || !isFullWithNumber(2))
        return false;
    const std::vector<QStringView> header = sheet.filledCells(0);
    return header.size() == sheet.columns() && std::ranges::none_of(header, holdsItems)
           && (std::ranges::all_of(sheet.filledCells(1), isNumber)
               || std::ranges::any_of(header, isListHeading));
}

/// One line is a list, unless it is the header of a table that has no rows.
bool isHeaderAlone(const Sheet& sheet, const Reading& reading)
{
    const std::vector<QStringView> cells = sheet.filledCells(0);
    const bool areHeadings = std::ranges::all_of(cells, isUsualHeading);
    const bool namesList = std::ranges::any_of(cells, isListHeading);
    return cells.size() > 1 && reading.choices.hasHeader != false
           && (reading.isSpreadsheet ? areHeadings || namesList : areHeadings && namesList);
}

bool isTable(QStringView body, const Delimiting& found, const Reading& reading)
{
    const Sheet& sheet = found.firstRows;
    if (sheet.statedHeader())
        return true;
    if (sheet.rows() < 2)
        return sheet.rows() == 1 && isHeaderAlone(sheet, reading);
    for (std::size_t row = 0; row < sheet.rows(); ++row) {
        if (holdsNumberedCards(sheet.filledCells(row)))
            return false;
    }
    if (found.splitRows == 0)
        return body.startsWith(u"sep=", Qt::CaseInsensitive);
    const bool hasColumns = reading.isSpreadsheet || found.separator == '\t';
    if (runsOn(body) || isProse(firstLinesOf(body), found))
        return false;
    return hasColumns || (!reading.choices.asLabels && !isWrappedList(sheet));
}

/// Returns the column separator if `body` is a table, and nothing if it is a plain list. A plain
/// list may contain separators too, as in "Lee, Ann" or a list with a few cards on each line.
/// Throws InputError for a list of lists.
std::optional<char> columnSeparatorOf(QStringView body, const Reading& reading)
{
    if (!reading.choices.asLabels && isListOfLists(body))
        refuseListOfLists();
    if (unbracketed(body).size() != body.size())
        return {};
    const std::optional<Delimiting> found = findSeparator(body);
    if (found && isTable(body, *found, reading))
        return found->separator;
    if (!found && !reading.choices.asLabels && isTableOfWords(firstLinesOf(body)))
        return ' ';
    if (!reading.choices.columns.empty()
        || (reading.choices.hasHeader == true && !hasSeveralLines(body)))
        return found ? found->separator : ',';
    return {};
}

Reading startReading(const Source& source, const Choices& choices, const std::stop_token& stop,
                     bool isTarget)
{
    const bool isSpreadsheet = source.fileName.endsWith(".csv", Qt::CaseInsensitive)
                               || source.fileName.endsWith(".tsv", Qt::CaseInsensitive);
    return {textOf(source, choices), choices, isSpreadsheet, isTarget, stop};
}

QStringView bodyOf(const Reading& reading)
{
    return reading.choices.asLabels && !hasSeveralLines(trimmed(reading.text))
               ? trimmed(reading.text)
               : unwrapped(reading.text);
}

std::optional<SourceTable> findTable(const Reading& reading)
{
    QStringView body = bodyOf(reading);
    if (reading.choices == Choices{.encoding = reading.choices.encoding, .asLabels = true}
        && !hasSeveralLines(body))
        return {}; // This is how Faro prints a deck, whatever its labels look like.
    if (auto json = readJson(body, placeOf(reading.text, body).line, reading.choices))
        return json;
    body =
        unbracketed(body) == body ? chosenLines(reading.text, body, reading.choices, true) : body;
    const auto separator = columnSeparatorOf(body, reading);
    if (!separator)
        return {};
    return SourceTable{
        readSheet(reading.text, body, *separator, reading.stop), {}, reading.choices};
}

List readJsonOrSheet(const SourceTable& table, const Reading& reading)
{
    if (!table.sheet) {
        std::string keys;
        for (const QString& key : table.arrays.mid(0, 12))
            keys += (keys.empty() ? "" : ", ") + quoted(key);
        throw Question(
            Question::Topic::column,
            message("Which array holds the list? This JSON has several arrays: %1.", keys));
    }
    if (table.sheet->rows() == 0)
        return {};
    return readItems(*table.sheet, layoutOf(*table.sheet, table.choices), reading);
}

} // namespace

List readList(const Source& source, const Choices& choices, const std::stop_token& stop,
              bool isTarget)
{
    const Reading reading = startReading(source, choices, stop, isTarget);
    const auto table = findTable(reading);
    List list = table ? readJsonOrSheet(*table, reading) : readPlainList(bodyOf(reading), reading);
    if (const auto warning = warningAbout(list))
        list.notes.insert(list.notes.begin(), *warning);
    return list;
}

Deck deckOf(const List& list)
{
    if (list.items.size() == 1)
        throw InputError(message("%1 is a single item, and a deck needs at least 2. Put spaces, "
                                 "commas, semicolons, tabs or line ends between the cards.",
                                 quote(list.items.front())));
    if (list.kind != ListKind::playingCards)
        return Deck(list.items);
    std::vector<PlayingCard> cards(list.items.size());
    std::ranges::transform(list.items, cards.begin(),
                           [](const std::string& item) { return parsePlayingCard(item).value(); });
    return Deck(cards);
}

std::optional<TablePreview> previewList(const Source& source, const Choices& choices,
                                        const std::stop_token& stop)
{
    const auto table = findTable(startReading(source, choices, stop, false));
    if (!table)
        return {};
    TablePreview preview{.isJson = !table->sheet};
    if (table->sheet && table->sheet->rows() > 0)
        preview = previewOf(*table->sheet, layoutOf(*table->sheet, table->choices));
    preview.arrays = table->arrays;
    return preview;
}

} // namespace faro::ui
