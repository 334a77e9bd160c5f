#pragma once

#include "sheet.h"

#include <optional>
#include <stop_token>

// Reads text with columns: CSV as in RFC 4180, tabs, Markdown, and words with spaces between.
namespace faro::ui {

struct Delimiting {
    char separator = ',';
    Sheet firstRows;           ///< Enough rows to judge what kind of text this is.
    std::size_t splitRows = 0; ///< How many of them have more than one filled cell.
};

/// Returns the separator that a `sep=;` line declares, or else whichever of tab, bar, semicolon and
/// comma splits the most of the first rows. The result is empty if none of them splits any row.
std::optional<Delimiting> findSeparator(QStringView text);

/// Splits `text` into rows and cells. `firstLine` is the line of its file on which `text` begins.
/// If the separator is a space, a run of spaces counts as one. Throws InputError for a misplaced
/// quotation mark, or if the limits of a Sheet are exceeded.
Sheet readSheet(QStringView text, char separator, std::size_t firstLine = 1,
                const std::stop_token& stop = {});

/// Returns as much of the start of `text` as is needed to judge its format.
QStringView firstLinesOf(QStringView text);

} // namespace faro::ui
