#pragma once

#include "items.h"

#include <optional>

namespace faro::ui {

/// The separator of `body` if it is a table, and nothing if it is a plain list. A plain list may
/// have separators too, as "Lee, Ann" and a few cards to a line do. Throws InputError for a list of
/// lists.
std::optional<char> columnSeparatorOf(QStringView body, const Reading& reading);

} // namespace faro::ui
