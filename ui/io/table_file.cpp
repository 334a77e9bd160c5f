#include "table_file.h"

#include "files.h"
#include "versioned_json.h"

#include <faro/deck.h>

#include <QJsonDocument>

namespace faro::ui {
namespace {

constexpr JsonFormat tableFormat{"faro-table", 1};

/// "52", or with an expected count "52 8".
std::optional<TableRow> rowFromText(const QString& text)
{
    const QStringList cells = text.split(' ');
    bool isWhole = false;
    TableRow row{cells.front().toULongLong(&isWhole), {}};
    if (cells.size() == 2)
        isWhole = isWhole && row.expected.emplace().set_str(cells.back().toStdString(), 10) == 0;
    return isWhole && cells.size() <= 2 ? std::optional(row) : std::nullopt;
}

} // namespace

QByteArray encodeTableRows(std::span<const TableRow> rows)
{
    QJsonArray texts;
    for (const TableRow& row : rows) {
        texts.append(QString::fromStdString(std::to_string(row.size)
                                            + (row.expected ? ' ' + row.expected->get_str() : "")));
    }
    QJsonObject file = tableFormat.start();
    file["rows"] = texts;
    QByteArray bytes = QJsonDocument(file).toJson(QJsonDocument::Compact);
    if (bytes.size() > largestFile)
        throw InputError(message("The rows are too long to save: the limit of a file is 64 MiB."));
    return bytes;
}

std::vector<TableRow> decodeTableRows(const std::string& text)
{
    const QJsonObject file = parseJsonObject(text);
    tableFormat.check(file);
    const QJsonArray texts = field(file, "rows", QJsonValue::Array).toArray();
    std::vector<TableRow> rows;
    for (const auto& entry : texts) {
        std::optional<TableRow> row = rowFromText(entry.toString());
        if (!row)
            throw InputError(
                message("The file is damaged: row %1 cannot be read.", rows.size() + 1));
        if (row->size != 1)
            countedSize(row->size);
        rows.push_back(std::move(*row));
    }
    return rows;
}

} // namespace faro::ui
