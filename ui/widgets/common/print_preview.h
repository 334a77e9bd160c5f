#pragma once

#include "pages.h"

#include <functional>

class QWidget;

namespace faro::ui {

/// Shows the pages on the printer's own paper, and offers to print them. Once all the pages have
/// gone to a printer or a file, `done` gets a sentence that says so. After Cancel, nothing is sent.
void openPrintPreview(QWidget* parent, const Printout& printout,
                      const std::function<void(const QString&)>& done);

} // namespace faro::ui
