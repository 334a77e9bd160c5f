#pragma once

#include <faro/sheet.h>

#include <optional>
#include <stop_token>
#include <string>
#include <vector>

namespace faro::ui {

/// A list of cards that is still to be read, and what its file says of it.
struct ListText {
    std::string text;
    std::vector<Message> notes{};
    ListFormat format = ListFormat::text;
};

/// The table that the list is, if it is one. JSON is. Throws InputError for JSON that holds no
/// list.
std::optional<Sheet> sheetOf(const ListText& list, const ColumnChoice& choice = {},
                             const std::stop_token& stop = {});

/// Its notes begin with the file's. Throws InputError.
ListReading readList(const ListText& list, const ColumnChoice& choice = {},
                     const std::stop_token& stop = {});

} // namespace faro::ui
