#pragma once

#include <QByteArray>

#include <string>

namespace faro::ui {

/// UTF-8, from UTF-8, UTF-16 or Windows-1252, with a byte-order mark or without. Throws InputError
/// for what is not text.
std::string decodeText(const QByteArray& bytes);

/// Whether decodeText takes these bytes for Windows-1252, as it does all that is not Unicode.
bool isTakenForWindows1252(const QByteArray& bytes);

/// As decodeText, for a file that Faro wrote. Faro never writes Windows-1252, so a byte that is not
/// UTF-8 is damage: throws InputError with its line.
std::string decodeOwnFile(const QByteArray& bytes);

} // namespace faro::ui
