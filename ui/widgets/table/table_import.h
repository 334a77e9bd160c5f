#pragma once

#include "source.h"

#include <faro/test_table.h>

#include <functional>
#include <vector>

class QWidget;

namespace faro::ui {

/// Reads a user's test table and calls `use` with its rows. If the table is ambiguous, the user is
/// first asked about it in a preview. Otherwise `use` is called at once. Throws InputError if the
/// table cannot be read.
void importTable(QWidget* parent, const Source& source, const Routine& routine,
                 const std::function<void(const std::vector<TableRow>&)>& use);

} // namespace faro::ui
