#include "common/file_dialogs.h"

#include "common/notices.h"
#include "display_text.h"

#include <QFileDialog>

namespace faro::ui {
namespace {

using Chosen = std::function<void(const QString&)>;

QFileDialog* makeDialog(QWidget* parent, const QString& title, const QStringList& filters)
{
    auto* dialog = new QFileDialog(parent, title);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setNameFilters(filters);
    return dialog;
}

void openDialog(QFileDialog* dialog, const Chosen& chosen)
{
    // Queued, so that the dialog has gone before anything else opens.
    QObject::connect(dialog, &QFileDialog::fileSelected, dialog->parent(), chosen,
                     Qt::QueuedConnection);
    dialog->open();
}

/// GTK's dialog ignores the default suffix, and so has not asked about the file that it makes.
void completeName(QWidget* parent, const QString& path, const QString& extension,
                  const Chosen& chosen)
{
    if (!QFileInfo(path).suffix().isEmpty()) {
        chosen(path);
        return;
    }
    const QString whole = path + (path.endsWith('.') ? "" : ".") + extension;
    if (!QFileInfo::exists(whole)) {
        chosen(whole);
        return;
    }
    ask(parent, Tr::tr("“%1” exists already. Replace it?").arg(QFileInfo(whole).fileName()), {},
        {{Tr::tr("Cancel"), QMessageBox::RejectRole},
         {Tr::tr("&Replace"), QMessageBox::DestructiveRole, [chosen, whole] { chosen(whole); }}});
}

} // namespace

void askFileToOpen(QWidget* parent, const QString& title, const QStringList& filters,
                   const Chosen& chosen)
{
    QFileDialog* dialog = makeDialog(parent, title, filters);
    dialog->setFileMode(QFileDialog::ExistingFile);
    openDialog(dialog, chosen);
}

void askFileToSave(QWidget* parent, const QString& title, const QString& suggestion,
                   const QString& filter, const Chosen& chosen)
{
    const QString extension = filter.section("*.", 1, 1).section(')', 0, 0).trimmed();
    QFileDialog* dialog = makeDialog(parent, title, {filter});
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix(extension);
    dialog->selectFile(suggestion);
    openDialog(dialog, [=](const QString& path) { completeName(parent, path, extension, chosen); });
}

} // namespace faro::ui
