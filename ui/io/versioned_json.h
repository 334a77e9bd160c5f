#pragma once

#include <faro/message.h>

#include <QJsonArray>
#include <QJsonObject>

#include <string_view>

// Each of Faro's stored files is a JSON object with the name of its format and a version. These
// helpers are shared by all of them, and throw InputError for any fault.
namespace faro::ui {

struct JsonFormat {
    const char* name;
    int version;

    /// Returns an object that has only the format's name and version.
    QJsonObject start() const;

    /// Throws InputError if the file has a different format, or a later version.
    void check(const QJsonObject& file) const;
};

/// Throws InputError if the JSON text has more than `most` values. Call it before parsing. Qt uses
/// 16 bytes or more for a value that takes two in the file, so a file within the limit of 64 MiB
/// could use gigabytes before the limit on cards refused it.
void checkValueCount(std::string_view text, std::size_t most);

/// Parses UTF-8 text, allowing enough values for the cards of `decks` decks. Throws InputError,
/// with the line, if the text is damaged.
QJsonObject parseJsonObject(const std::string& text, std::size_t decks = 1);

/// Returns the field, which must have the given type.
QJsonValue field(const QJsonObject& object, const char* key, QJsonValue::Type type);

/// Returns a field that holds a 64-bit number. It is stored as a string, because JSON's numbers are
/// doubles.
std::uint64_t wholeField(const QJsonObject& object, const char* key);

} // namespace faro::ui
