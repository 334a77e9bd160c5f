#pragma once

#include <faro/message.h>

#include <QJsonArray>
#include <QJsonObject>

#include <string_view>

// What Faro's stored files share: a JSON object with a format's name and a version. Every fault is
// an InputError.
namespace faro::ui {

struct JsonFormat {
    const char* name;
    int version;

    /// An object with these two fields alone.
    QJsonObject start() const;

    /// Refuses another format, or a later version.
    void check(const QJsonObject& file) const;
};

/// Qt takes 16 bytes or more for a value that needs two in the file, so a file within the limit of
/// 64 MiB could take gigabytes before the limit on cards refused it. This counts the values first.
void checkValueCount(std::string_view text, std::size_t most);

/// From UTF-8, with room for the cards of so many decks. A refusal gives the line.
QJsonObject parseJsonObject(const std::string& text, std::size_t decks = 1);

/// The field, which must be of this type.
QJsonValue field(const QJsonObject& object, const char* key, QJsonValue::Type type);

/// A 64-bit number, which is stored as a string because JSON's numbers are doubles.
std::uint64_t wholeField(const QJsonObject& object, const char* key);

} // namespace faro::ui
