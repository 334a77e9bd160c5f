#pragma once

#include <QByteArray>
#include <QString>

#include <cstddef>
#include <optional>
#include <string>

namespace faro::ui {

struct DecodedText {
    QString text;
    QString encoding; ///< The name of the encoding that was used.
    /// The first line that has a NUL, or a byte that could not be decoded.
    std::optional<std::size_t> badLine{};
};

/// Decodes the bytes in the encoding that their byte-order mark indicates, or else in `encoding`,
/// or else as UTF-8. The name "system" means the system's own code page. Throws InputError for a
/// name that Qt does not know.
DecodedText decodeText(const QByteArray& bytes, const QString& encoding = {});

/// Returns whether decodeText accepts this name. Qt knows few encodings without ICU, which it lacks
/// on Windows.
bool isKnownEncoding(const QString& encoding);

/// Returns the UTF-8 text of a file that Faro wrote. Throws InputError, with the line, if the file
/// is damaged.
std::string decodeOwnFile(const QByteArray& bytes);

/// Returns the line, counted from 1, on which the text that follows `before` begins.
std::size_t lineAfter(QStringView before);

} // namespace faro::ui
