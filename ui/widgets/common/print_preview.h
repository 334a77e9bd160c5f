#pragma once

#include "pages.h"

#include <functional>

class QWidget;

namespace faro::ui {

/// Previews the pages on the printer's own paper size, and offers to print them. Once all the pages
/// have been sent to a printer or a file, `done` is called with a sentence that says so. If the
/// user cancels, nothing is sent.
void openPrintPreview(QWidget* parent, const Printout& printout,
                      const std::function<void(const QString&)>& done);

} // namespace faro::ui
