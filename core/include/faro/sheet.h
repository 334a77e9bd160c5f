#pragma once

#include <faro/card_list.h>

#include <cstddef>
#include <optional>
#include <stop_token>
#include <string>
#include <string_view>
#include <vector>

namespace faro {

/// A table that may hold a list of cards in one of its columns.
struct Sheet {
    struct Row {
        std::size_t line = 0; ///< In its text, from 1. With 0, a refusal counts the rows instead.
        std::vector<std::string> cells;
    };

    std::vector<Row> rows;           ///< None is blank.
    std::optional<bool> hasHeader{}; ///< Where its format says so.
    /// Commas in plain text need not be columns, so there only playing cards are taken from them.
    bool isCertain = true;
};

/// What the user may say of a table.
struct ColumnChoice {
    std::string column{}; ///< A name in the header, or a number from 1.
    std::optional<bool> hasHeader{};
    bool asLabels = false;
};

/// Which rows and columns of a sheet are its list. Each counts from 0.
struct SheetLayout {
    std::size_t firstRow = 0; ///< Below any titles and header.
    bool hasHeader = false;
    std::vector<std::string> names{};       ///< Of every column: its header, or else its number.
    std::optional<std::size_t> column{};    ///< Empty where nothing chooses.
    std::optional<std::size_t> suits{};     ///< Where `column` has only the ranks.
    std::optional<std::size_t> numbering{}; ///< Which gives the order.
};

enum class ListFormat { text, separated, stackView };

/// The text without a Markdown fence or a `name = … ;` round it. Spaces take their place, so lines
/// and columns stay as they were.
std::string unwrapped(std::string_view text);

/// Empty unless the text has several rows and columns; with `anyWidth`, one column will do.
std::optional<Sheet> parseSheet(std::string_view text, ListFormat format, bool anyWidth = false,
                                const std::stop_token& stop = {});

/// Without a choice, the list is the one column of playing cards, or those of ranks and suits, or
/// else the only one that is no numbering. Throws InputError if the chosen column is not there.
SheetLayout layoutOf(const Sheet& sheet, const ColumnChoice& choice = {});

/// Reads `text` from `sheet`, which was made of it, if a column can be chosen, and otherwise as a
/// plain list. Throws InputError.
ListReading readList(std::string_view text, const std::optional<Sheet>& sheet, ListFormat format,
                     const ColumnChoice& choice = {}, const std::stop_token& stop = {});

} // namespace faro
