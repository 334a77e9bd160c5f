#include "common/print_preview.h"

#include "common/application_setup.h"
#include "common/notices.h"
#include "display_text.h"

#include <QGuiApplication>
#include <QPrintPreviewDialog>
#include <QPrinter>
#include <QPrinterInfo>
#include <QScopeGuard>

namespace faro::ui {

void openPrintPreview(QWidget* parent, const Printout& printout)
{
    auto* dialog = new QPrintPreviewDialog(parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(Tr::tr("Print Preview"));
    QPrinter& printer = *dialog->printer();
    printer.setCreator("Faro");
    printer.setDocName(printout.title);
    QPageLayout paper = usualPaper(printout.orientation);
    if (const QPageSize own = QPrinterInfo(printer).defaultPageSize(); own.isValid())
        paper.setPageSize(own);
    printer.setPageLayout(paper);

    QObject::connect(dialog, &QPrintPreviewDialog::paintRequested, dialog,
                     [dialog, parent, printout](QPrinter* device) {
                         QGuiApplication::setOverrideCursor(Qt::WaitCursor);
                         const auto restoring =
                             qScopeGuard(&QGuiApplication::restoreOverrideCursor);
                         try {
                             paintPages(*device, printout);
                         } catch (const std::exception&) {
                             // Queued, since the preview is in the middle of its own work.
                             QMetaObject::invokeMethod(
                                 dialog,
                                 [dialog, parent, reason = reasonOf(std::current_exception())] {
                                     dialog->close();
                                     showProblem(parent, Tr::tr("It was not printed."), reason);
                                 },
                                 Qt::QueuedConnection);
                         }
                     });
    resizeOnScreen(*dialog, {900, 720});
    dialog->open();
}

} // namespace faro::ui
