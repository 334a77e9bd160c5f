#pragma once

#include "items.h"
#include "sheet_layout.h"

namespace faro::ui {

/// The list that a settled layout picks from a table, in its order. Throws InputError with the
/// line.
List readItems(const Sheet& sheet, const SheetLayout& layout, const Reading& reading);

} // namespace faro::ui
