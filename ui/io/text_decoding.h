#pragma once

#include <QByteArray>
#include <QString>

#include <cstddef>
#include <optional>
#include <string>

namespace faro::ui {

struct DecodedText {
    QString text;
    QString encoding;                     ///< The name of the one that was used.
    std::optional<std::size_t> badLine{}; ///< The first with a NUL, or a byte that did not decode.
};

/// Decodes as a byte-order mark says, or else in `encoding`, or else as UTF-8. "system" names the
/// system's own code page. Throws InputError for a name that Qt does not know.
DecodedText decodeText(const QByteArray& bytes, const QString& encoding = {});

/// Whether decodeText takes this name. Qt knows few without ICU, which it lacks on Windows.
bool isKnownEncoding(const QString& encoding);

/// The UTF-8 of a file that Faro wrote. Throws InputError, with the line, if it is damaged.
std::string decodeOwnFile(const QByteArray& bytes);

/// The line, from 1, on which the text that follows `before` begins.
std::size_t lineAfter(QStringView before);

} // namespace faro::ui
