#pragma once

#include "pages.h"

class QWidget;

namespace faro::ui {

/// Shows the pages on the printer's own paper, and offers to print them.
void openPrintPreview(QWidget* parent, const Printout& printout);

} // namespace faro::ui
