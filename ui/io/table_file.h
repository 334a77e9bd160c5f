#pragma once

#include <faro/test_table.h>

#include <QByteArray>

namespace faro::ui {

/// Encodes the rows of the user's own test table ("My table"), to be kept between runs. Throws
/// InputError if the file would be too large to open again.
QByteArray encodeTableRows(std::span<const TableRow> rows);

/// Parses the file's UTF-8 text. Throws InputError if the file is damaged, or was written by a
/// later release.
std::vector<TableRow> decodeTableRows(const std::string& text);

} // namespace faro::ui
