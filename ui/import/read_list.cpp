#include "read_list.h"

#include "delimited_text.h"
#include "items.h"
#include "json_list.h"
#include "list_shape.h"
#include "sheet_items.h"
#include "sheet_layout.h"
#include "words.h"

#include <algorithm>

namespace faro::ui {
namespace {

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

struct Table {
    std::optional<Sheet> sheet{}; ///< Empty until one of several JSON arrays is chosen.
    QStringList arrays{};
    Choices choices{}; ///< Without the key of the array.
};

Table tableOfJson(const JsonArrays& json, Choices choices)
{
    if (choices.lines)
        throw InputError(message("JSON is read whole, so its lines cannot be chosen."));
    qsizetype index = json.arrays.size() == 1 ? 0 : -1;
    if (!choices.columns.empty() && json.keys.count(choices.columns.front()) == 1)
        index = json.keys.indexOf(choices.columns.takeFirst());
    Table table{{}, json.keys.size() > 1 ? json.keys : QStringList(), choices};
    if (index >= 0)
        table.sheet = sheetOf(json.arrays[static_cast<std::size_t>(index)]);
    return table;
}

std::optional<Table> findTable(const Reading& reading)
{
    QStringView body = bodyOf(reading);
    if (reading.choices == Choices{.encoding = reading.choices.encoding, .asLabels = true}
        && !hasSeveralLines(body))
        return {}; // This is how Faro prints a deck, whatever its labels look like.
    const std::size_t line = placeOf(reading.text, body).line;
    if (const auto json = findJsonArrays(body, line))
        return tableOfJson(*json, reading.choices);
    body =
        unbracketed(body) == body ? chosenLines(reading.text, body, reading.choices, true) : body;
    const auto separator = columnSeparatorOf(body, reading);
    if (!separator)
        return {};
    return Table{readSheet(withIndent(reading.text, body), *separator, line, reading.stop),
                 {},
                 reading.choices};
}

List readJsonOrSheet(const Table& table, const Reading& reading)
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
    const SheetLayout layout = layoutOf(*table.sheet, table.choices);
    requireAnswers(*table.sheet, layout);
    return readItems(*table.sheet, layout, reading);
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
    TablePreview preview{.arrays = table->arrays, .isJson = !table->sheet};
    if (table->sheet && table->sheet->rows() > 0) {
        preview = previewOf(*table->sheet, layoutOf(*table->sheet, table->choices));
        preview.arrays = table->arrays;
    }
    return preview;
}

} // namespace faro::ui
