#pragma once

#include "session.h"

#include <functional>

class QWidget;

namespace faro::ui {

/// Asks what to print, and opens the print preview. `viewKey` names the view that is selected at
/// first.
void openPrintDialog(QWidget* parent, Session& session, const QString& viewKey,
                     const std::function<void()>& printBingoCards,
                     const std::function<void(const QString&)>& done);

} // namespace faro::ui
