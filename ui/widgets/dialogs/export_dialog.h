#pragma once

#include "session.h"

class QWidget;

namespace faro::ui {

/// Asks what to export and where, and then writes the file while a dialog shows the progress.
/// `viewKey` names the view that is selected at first.
void openExportDialog(QWidget* parent, Session& session, const QString& viewKey,
                      const std::function<void(const QString&)>& done);

} // namespace faro::ui
