#pragma once

#include <QByteArray>

#include <string>

namespace faro::ui {

/// UTF-8, from UTF-8, UTF-16 or Windows-1252, with a byte-order mark or without. Throws InputError
/// for what is not text.
std::string decodeText(const QByteArray& bytes);

} // namespace faro::ui
