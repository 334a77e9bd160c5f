#pragma once

#include <QStringList>

#include <functional>

class QWidget;

// These return at once, so no event loop runs inside another. `chosen` is not called on Cancel.
namespace faro::ui {

void askFileToOpen(QWidget* parent, const QString& title, const QStringList& filters,
                   const std::function<void(const QString&)>& chosen);

/// A name typed with no extension gets that of the filter.
void askFileToSave(QWidget* parent, const QString& title, const QString& suggestion,
                   const QString& filter, const std::function<void(const QString&)>& chosen);

} // namespace faro::ui
