#pragma once

#include "sheet.h"

#include <QJsonArray>
#include <QStringList>

#include <optional>
#include <vector>

namespace faro::ui {

/// The arrays of a JSON text: the text itself if it is one, or else those inside its objects.
struct JsonArrays {
    QStringList keys; ///< Of each array. The key of the whole text is empty.
    std::vector<QJsonArray> arrays;
};

/// Empty unless the text is JSON with strings in it. An array of numbers is left to be read as
/// plain text, which keeps them as they were typed. Throws InputError for JSON that is damaged or
/// too large, or has no array. The text begins on `firstLine` of its file.
std::optional<JsonArrays> findJsonArrays(QStringView text, std::size_t firstLine);

/// A row for each item. The keys of objects make a header, in the order of the alphabet, since Qt
/// keeps no other. Throws InputError for a list of lists.
Sheet sheetOf(const QJsonArray& items);

[[noreturn]] void refuseListOfLists();

} // namespace faro::ui
