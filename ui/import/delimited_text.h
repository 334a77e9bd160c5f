#pragma once

#include "sheet.h"

#include <optional>
#include <stop_token>

// Reads text with columns: CSV as in RFC 4180, tabs, Markdown, and words with spaces between.
namespace faro::ui {

struct Delimiting {
    char separator = ',';
    Sheet firstRows; ///< Enough of them to judge what the text is.
};

/// The one of tab, bar, semicolon and comma that splits the most of the first rows, or that a
/// `sep=;` line declares. Empty if none splits any.
std::optional<Delimiting> findSeparator(QStringView text);

/// `text` begins on `firstLine` of its file. With a space as the separator, a run of spaces counts
/// as one. Throws InputError for a misplaced quotation mark, and past the limits of a Sheet.
Sheet readSheet(QStringView text, char separator, std::size_t firstLine = 1,
                const std::stop_token& stop = {});

/// As much of `text` as is needed to judge it.
QStringView firstLinesOf(QStringView text);

} // namespace faro::ui
