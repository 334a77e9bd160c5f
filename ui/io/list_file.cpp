#include "list_file.h"

#include "versioned_json.h"

#include <faro/limits.h>

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>
#include <QStringList>
#include <QVariant>

#include <algorithm>

namespace faro::ui {

namespace {

/// Empty for null, an array or an object.
std::string cellText(const QJsonValue& value)
{
    return value.toVariant().toString().trimmed().toStdString();
}

/// The arrays that are values of an object, or of objects within it.
void findArrays(const QJsonObject& object, QList<QJsonArray>& arrays, QStringList& keys)
{
    for (auto entry = object.begin(); entry != object.end(); ++entry) {
        if (entry->isArray()) {
            arrays << entry->toArray();
            keys << "“" + entry.key().left(40) + "”";
        }
        findArrays(entry->toObject(), arrays, keys);
    }
}

QJsonArray listIn(const QJsonDocument& document)
{
    if (document.isArray())
        return document.array();
    QList<QJsonArray> arrays;
    QStringList keys;
    findArrays(document.object(), arrays, keys);
    if (arrays.empty())
        throw InputError(message("This JSON has no array, so it holds no list of cards."));
    if (arrays.size() > 1)
        throw InputError(
            message("This JSON has several arrays: %1. Keep only the one with the cards.",
                    keys.mid(0, 8).join(", ").toStdString()));
    return arrays.front();
}

Sheet sheetOfJson(const QJsonArray& items)
{
    static constexpr qsizetype mostColumns = 64;
    QStringList keys = items.at(0).toObject().keys().mid(0, mostColumns);
    Sheet sheet{{}, !keys.empty()};
    const auto addRow = [&sheet](const QJsonArray& values) {
        auto& cells = sheet.rows.emplace_back().cells;
        for (qsizetype i = 0; i < std::min(values.size(), mostColumns); ++i)
            cells.push_back(cellText(values[i]));
    };
    if (!keys.empty())
        addRow(QJsonArray::fromStringList(keys));
    for (const auto& item : items) {
        QJsonArray values = item.isArray() ? item.toArray() : QJsonArray{item};
        if (!keys.empty()) {
            values = {};
            for (const QString& key : std::as_const(keys))
                values << item.toObject().value(key);
        }
        addRow(values);
    }
    return sheet;
}

/// Empty unless Qt parses the text, and it is more than an array of numbers. Those are read as
/// plain text, which keeps them as they were typed.
std::optional<Sheet> parseJsonSheet(const std::string& text)
{
    const QByteArray bytes = QByteArray::fromRawData(text.data(), std::ssize(text));
    static const QRegularExpression opening(R"(\A\s*(//.*\s*)*[[{](\s*\{?\s*["'][^"']*["']\s*:)?)");
    const QRegularExpressionMatch start = opening.match(QString::fromUtf8(bytes.left(4096)));
    const bool hasKeys = start.capturedLength(2) > 0;
    if (!start.hasMatch() || (!hasKeys && !bytes.contains('"')))
        return {};
    checkValueCount(text, 8 * limits::heldDeck);
    QJsonParseError error;
    const QJsonDocument document = QJsonDocument::fromJson(bytes, &error);
    if (document.isNull() && hasKeys)
        throw InputError(
            message("This looks like JSON, but cannot be read: %1.",
                    error.errorString().toStdString()),
            TextPlace{static_cast<std::size_t>(bytes.left(error.offset).count('\n')) + 1});
    if (document.isNull())
        return {};
    const QJsonArray items = listIn(document);
    countedSize(static_cast<DeckSize>(items.size()));
    return sheetOfJson(items);
}

} // namespace

std::optional<Sheet> sheetOf(const ListText& list, const ColumnChoice& choice,
                             const std::stop_token& stop)
{
    const bool isChosen = !choice.column.empty() || choice.hasHeader == true;
    if (choice.asLabels && !isChosen)
        return {};
    const std::string plain = unwrapped(list.text);
    auto sheet = parseJsonSheet(plain);
    return sheet ? sheet : parseSheet(plain, list.format, isChosen, stop);
}

ListReading readList(const ListText& list, const ColumnChoice& choice, const std::stop_token& stop)
{
    const std::optional<Sheet> sheet = sheetOf(list, choice, stop);
    ListReading reading = choice.asLabels && !sheet ? parseLabelList(list.text, stop)
                                                    : faro::readList(unwrapped(list.text), sheet,
                                                                     list.format, choice, stop);
    reading.notes.insert(reading.notes.begin(), list.notes.begin(), list.notes.end());
    return reading;
}

} // namespace faro::ui
