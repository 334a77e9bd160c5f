#include "file_dialogs.h"

#include <QFileDialog>

namespace faro::ui {
namespace {

QFileDialog* makeDialog(QWidget* parent, const QString& title, const QStringList& filters,
                        const std::function<void(const QString&)>& chosen)
{
    auto* dialog = new QFileDialog(parent, title);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setNameFilters(filters);
    // Queued, so that the dialog has gone before anything else opens.
    QObject::connect(dialog, &QFileDialog::fileSelected, parent, chosen, Qt::QueuedConnection);
    return dialog;
}

QString extensionOf(const QString& filter)
{
    return filter.section("*.", 1, 1).section(')', 0, 0).trimmed();
}

} // namespace

void askFileToOpen(QWidget* parent, const QString& title, const QStringList& filters,
                   const std::function<void(const QString&)>& chosen)
{
    QFileDialog* dialog = makeDialog(parent, title, filters, chosen);
    dialog->setFileMode(QFileDialog::ExistingFile);
    dialog->open();
}

void askFileToSave(QWidget* parent, const QString& title, const QString& suggestion,
                   const QStringList& filters, const std::function<void(const QString&)>& chosen)
{
    QFileDialog* dialog = makeDialog(parent, title, filters, chosen);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix(extensionOf(filters.front()));
    dialog->selectFile(suggestion);
    QObject::connect(dialog, &QFileDialog::filterSelected, dialog, [dialog](const QString& filter) {
        dialog->setDefaultSuffix(extensionOf(filter));
    });
    dialog->open();
}

} // namespace faro::ui
