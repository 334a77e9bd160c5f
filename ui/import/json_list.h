#pragma once

#include "sheet.h"

#include <QJsonArray>
#include <QStringList>

#include <optional>
#include <vector>

namespace faro::ui {

/// The arrays in a JSON text. If the text is itself an array, that is the only one. Otherwise they
/// are the arrays inside its objects.
struct JsonArrays {
    QStringList keys; ///< The key of each array. The key is empty if the array is the whole text.
    std::vector<QJsonArray> arrays;
};

/// Returns the arrays in `text`, which begins on `firstLine` of its file. The result is empty
/// unless the text is JSON that contains strings. An array of numbers is left to be read as plain
/// text, which keeps the numbers as they were typed. Throws InputError for JSON that is damaged, is
/// too large, or has no array.
std::optional<JsonArrays> findJsonArrays(QStringView text, std::size_t firstLine);

/// Returns a sheet with a row for each item. If the items are objects, their keys form a header, in
/// alphabetical order because Qt does not keep the original order. Throws InputError for a list of
/// lists.
Sheet sheetOf(const QJsonArray& items);

[[noreturn]] void refuseListOfLists();

} // namespace faro::ui
