#include "versioned_json.h"

#include <faro/limits.h>

#include <QJsonDocument>

namespace faro::ui {
void checkValueCount(std::string_view text, std::size_t most)
{
    std::size_t values = 0;
    bool quoted = false;
    for (std::size_t i = 0; i < text.size(); ++i) {
        quoted = quoted != (text[i] == '"');
        values += !quoted && (text[i] == ',' || text[i] == '[' || text[i] == '{') ? 1U : 0U;
        i += text[i] == '\\' ? 1U : 0U;
    }
    if (values > most)
        throw InputError(message("Too many cards: the limit is %1.", limits::heldDeck));
}

QJsonObject JsonFormat::start() const
{
    return {{"format", name}, {"version", version}};
}

void JsonFormat::check(const QJsonObject& file) const
{
    if (file["format"] != name)
        throw InputError(message("This is not a file of Faro’s: its “format” is not “%1”.", name));
    const qint64 found = field(file, "version", QJsonValue::Double).toInteger();
    if (found > version) {
        throw InputError(message(
            "This file is of version %1, from a newer Faro. This one reads up to version %2.",
            std::to_string(found), std::to_string(version)));
    }
    if (found < 1)
        throw InputError(
            message("The file is damaged: “%1” has the wrong kind of value.", "version"));
}

QJsonObject parseJsonObject(const std::string& text, std::size_t decks)
{
    checkValueCount(text, decks * limits::heldDeck + 2000);
    const QByteArray bytes = QByteArray::fromRawData(text.data(), std::ssize(text));
    QJsonParseError error;
    const QJsonDocument document = QJsonDocument::fromJson(bytes, &error);
    if (error.error != QJsonParseError::NoError) {
        const auto line = static_cast<std::size_t>(bytes.left(error.offset).count('\n')) + 1;
        throw InputError(message("The file is damaged: %1.", error.errorString().toStdString()),
                         TextPlace{line});
    }
    return document.object();
}

QJsonValue field(const QJsonObject& object, const char* key, QJsonValue::Type type)
{
    QJsonValue value = object[QLatin1String(key)];
    if (value.isUndefined())
        throw InputError(message("The file is damaged: “%1” is missing.", key));
    if (value.type() != type)
        throw InputError(message("The file is damaged: “%1” has the wrong kind of value.", key));
    return value;
}

std::uint64_t wholeField(const QJsonObject& object, const char* key)
{
    bool isWhole = false;
    const std::uint64_t number =
        field(object, key, QJsonValue::String).toString().toULongLong(&isWhole);
    if (!isWhole)
        throw InputError(
            message("The file is damaged: “%1” is not a whole number below 2^64.", key));
    return number;
}

} // namespace faro::ui
