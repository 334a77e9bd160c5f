#pragma once

#include <QStringList>

#include <functional>

class QWidget;

// These functions return at once, so that event loops are never nested. `chosen` is not called if
// the user cancels.
namespace faro::ui {

void askFileToOpen(QWidget* parent, const QString& title, const QStringList& filters,
                   const std::function<void(const QString&)>& chosen);

/// Asks where to save a file. A name typed without an extension gets the filter's extension.
void askFileToSave(QWidget* parent, const QString& title, const QString& suggestion,
                   const QString& filter, const std::function<void(const QString&)>& chosen);

} // namespace faro::ui
