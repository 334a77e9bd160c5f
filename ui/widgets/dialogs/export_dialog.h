#pragma once

#include "session.h"

class QWidget;

namespace faro::ui {

/// Asks what to export and where, and then writes it with a dialog that shows progress. `viewKey`
/// names the view that is offered first.
void openExportDialog(QWidget* parent, Session& session, const QString& viewKey,
                      const std::function<void(const QString&)>& done);

} // namespace faro::ui
