#pragma once

#include "session.h"

#include <functional>
#include <vector>

class QWidget;

namespace faro::ui {

/// Something to print that is no view of the deck, and has a dialog of its own.
struct PrintChoice {
    QString name;
    QString description;
    std::function<void()> open;
};

/// Asks what to print, and opens the print preview. `viewKey` names the view that is selected at
/// first. `others` are listed after the views.
void openPrintDialog(QWidget* parent, Session& session, const QString& viewKey,
                     const std::vector<PrintChoice>& others,
                     const std::function<void(const QString&)>& done);

} // namespace faro::ui
