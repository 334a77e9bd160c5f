#pragma once

#include "source.h"

#include <faro/test_table.h>

#include <functional>
#include <vector>

class QWidget;

namespace faro::ui {

/// Gives `use` the rows of a user's test table: at once, or after a preview where the table leaves
/// a question open. Throws InputError for a table that cannot be read.
void importTable(QWidget* parent, const Source& source, const Routine& routine,
                 const std::function<void(const std::vector<TableRow>&)>& use);

} // namespace faro::ui
