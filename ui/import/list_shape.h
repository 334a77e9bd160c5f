#pragma once

#include "items.h"

#include <optional>

namespace faro::ui {

/// Returns the column separator if `body` is a table, and nothing if it is a plain list. A plain
/// list may contain separators too, as in "Lee, Ann" or a list with a few cards on each line.
/// Throws InputError for a list of lists.
std::optional<char> columnSeparatorOf(QStringView body, const Reading& reading);

} // namespace faro::ui
