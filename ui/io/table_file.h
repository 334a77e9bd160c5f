#pragma once

#include <faro/test_table.h>

#include <QByteArray>

namespace faro::ui {

/// The rows of My table, as they are kept between runs. Throws InputError if the file would be too
/// large to open again.
QByteArray encodeTableRows(std::span<const TableRow> rows);

/// From UTF-8. Throws InputError for a damaged file, or a later release's.
std::vector<TableRow> decodeTableRows(const std::string& text);

} // namespace faro::ui
