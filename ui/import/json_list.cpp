#include "sheet.h"
#include "versioned_json.h"

#include <faro/limits.h>

#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>
#include <QVariant>

#include <algorithm>
#include <set>

namespace faro::ui {
namespace {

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

std::optional<Table> readJson(QStringView text, std::size_t firstLine, const Choices& choices)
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
    Table table{{}, keys.size() > 1 ? keys : QStringList(), choices};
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
