#pragma once

#include "session.h"

#include <functional>

class QWidget;

namespace faro::ui {

/// Asks what to print, and opens its preview. `view` is the title of the view that is offered
/// first.
void openPrintDialog(QWidget* parent, Session& session, const QString& view,
                     const std::function<void()>& printBingoCards,
                     const std::function<void(const QString&)>& done);

} // namespace faro::ui
