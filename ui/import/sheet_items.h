#pragma once

#include "items.h"
#include "sheet_layout.h"

namespace faro::ui {

/// Returns the list that `layout` selects from a table, in the order that the table gives. The
/// layout must have no open questions. Throws InputError with the line of any fault.
List readItems(const Sheet& sheet, const SheetLayout& layout, const Reading& reading);

} // namespace faro::ui
