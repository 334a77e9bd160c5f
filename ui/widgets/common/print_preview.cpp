#include "common/print_preview.h"

#include "common/application_setup.h"
#include "common/job_bar.h"
#include "common/notices.h"
#include "display_text.h"
#include "files.h"

#include <faro/message.h>

#include <QBuffer>
#include <QEventLoop>
#include <QLibrary>
#include <QPaintEngine>
#include <QPointer>
#include <QPrintEngine>
#include <QPrintPreviewDialog>
#include <QPrinter>
#include <QPrinterInfo>
#include <QTimer>
#include <QVBoxLayout>

#include <exception>
#include <functional>
#include <memory>

#ifdef FARO_HAS_CUPS
#include <cups/cups.h>
#endif

namespace faro::ui {
namespace {

using PageWork = std::function<void(const FigureWork&)>;

std::shared_ptr<QPrinter> printerFor(const Printout& printout)
{
    auto printer = std::make_shared<QPrinter>();
    printer->setCreator("Faro");
    // Qt suggests a file after the document's name, or after the last file if there is no printer.
    printer->setDocName(suggestedFileName(printout));
    if (printer->outputFormat() == QPrinter::PdfFormat)
        printer->setOutputFileName(printer->docName() + ".pdf");
    // On two sides, cards could not be cut out, and a worksheet would have its answers on the back.
    printer->setDuplex(QPrinter::DuplexNone);
    // A real printer has its own paper and margins, and would refuse a layout with smaller ones.
    if (const QPageSize own = QPrinterInfo(*printer).defaultPageSize(); own.isValid()) {
        printer->setPageSize(own);
        printer->setPageOrientation(printout.paper.orientation());
    } else {
        printer->setPageLayout(printout.paper);
    }
    return printer;
}

/// Qt's dialog hands a list of pages to CUPS as well as to the program, and only one of the two may
/// pick them. Qt has no public name for its list of CUPS options.
bool cupsPicksThePages(const QPrinter& printer)
{
    // NOLINTNEXTLINE(clang-analyzer-optin.core.EnumCastOutOfRange): it is below PPK_CustomBase.
    constexpr auto cupsOptions = static_cast<QPrintEngine::PrintEnginePropertyKey>(0xFE00);
    return printer.printEngine()->property(cupsOptions).toStringList().contains("page-ranges");
}

/// Qt hands the job to CUPS when the painter ends, and drops the answer. CUPS keeps it for the
/// thread.
void checkJobWasTaken()
{
#ifdef FARO_HAS_CUPS
    // Linking CUPS would load twenty libraries at every start. Qt has loaded it by now, to print.
    QLibrary cups("cups", 2);
    const auto status = reinterpret_cast<decltype(&cupsLastError)>(cups.resolve("cupsLastError"));
    const auto reason =
        reinterpret_cast<decltype(&cupsLastErrorString)>(cups.resolve("cupsLastErrorString"));
    if (status != nullptr && reason != nullptr && status() >= IPP_STATUS_REDIRECTION_OTHER_SITE)
        throw FileError(message("The printer refused the job: %1", reason()));
#endif
}

/// Returns the bar that shows the job's progress.
QWidget* layOutProgress(QDialog& progress, Job& job)
{
    progress.setWindowTitle(Tr::tr("Print"));
    progress.setMinimumWidth(320);
    auto* bar = new JobBar(job);
    auto* layout = new QVBoxLayout(&progress);
    layout->addWidget(new Notice(Tr::tr("Drawing the pages…"), Notice::Tone::plain));
    layout->addWidget(bar);
    QObject::connect(bar, &JobBar::cancelled, &progress, &QDialog::reject);
    return bar;
}

/// Qt wants its pages before the signal returns, so this waits for the worker. Meanwhile the
/// windows repaint, but take no input other than any Cancel. Returns what the work threw, if
/// anything.
std::exception_ptr waitForPages(QWidget* parent, const PageWork& work, bool canCancel = true)
{
    constexpr int unnoticedMilliseconds = 200;
    Job job;
    QDialog progress(parent);
    QWidget* bar = layOutProgress(progress, job);

    std::exception_ptr error = std::make_exception_ptr(Cancelled());
    QEventLoop moment;
    const auto end = [&](const std::exception_ptr& thrown) {
        error = thrown;
        moment.quit();
        progress.accept();
    };
    job.start(
        [&work](const Job::Context& context) {
            work({context.stop, context.progress});
            return std::exception_ptr();
        },
        end, end);
    if (canCancel)
        QTimer::singleShot(unnoticedMilliseconds, &moment, &QEventLoop::quit);
    moment.exec(QEventLoop::ExcludeUserInputEvents);
    if (job.isRunning()) {
        bar->show();
        progress.exec();
    }
    return error;
}

bool isPreview(const QPrinter& printer)
{
    return printer.paintEngine()->type() == QPaintEngine::Picture;
}

/// Makes what Qt is asking for: pages to preview, a file, or paper. Returns any failure.
std::exception_ptr makePages(QWidget* parent, QPrinter& printer, Printout printout)
{
    const auto paint = [&](const FigureWork& work) { paintPages(printer, printout, work); };
    if (isPreview(printer))
        return waitForPages(parent, paint);
    if (!cupsPicksThePages(printer)) {
        printout.chosenPages = printer.pageRanges();
        printout.lastPageFirst = printer.pageOrder() == QPrinter::LastPageFirst;
    }
    printout.paper = printer.pageLayout();
    if (printer.outputFormat() == QPrinter::PdfFormat) {
        // QPrinter would empty the old file first, and say nothing of a disk that fills.
        return waitForPages(parent, [&, path = printer.outputFileName()](const FigureWork& work) {
            writeFile(path, [&](QIODevice& file) { writePages(file, printout, work); }, work.stop);
        });
    }
    // Whatever has been painted on a printer is sent, even if the painting is cut short. So every
    // page is first drawn into memory, where it can fail or be cancelled, and only then is the
    // printer opened.
    const auto rehearse = [&](const FigureWork& work) {
        QBuffer draft;
        draft.open(QIODevice::WriteOnly);
        writePages(draft, printout, work);
    };
    if (std::exception_ptr error = waitForPages(parent, rehearse))
        return error;
    const BusyCursor busy;
    const auto send = [&](const FigureWork& /*work*/) {
        paint({});
        checkJobWasTaken();
    };
    return waitForPages(parent, send, false);
}

} // namespace

void openPrintPreview(QWidget* parent, const Printout& printout,
                      const std::function<void(const QString&)>& done)
{
    const std::shared_ptr<QPrinter> printer = printerFor(printout);
    auto* dialog = new QPrintPreviewDialog(printer.get(), parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(Tr::tr("Print Preview"));

    const auto giveUp = [parent, preview = QPointer(dialog)](const std::exception_ptr& error) {
        if (preview)
            preview->close();
        try {
            std::rethrow_exception(error);
        } catch (const Cancelled&) {
            return;
        } catch (const std::exception&) {
            showProblem(parent, Tr::tr("It was not printed."), reasonOf(error));
        }
    };
    // This also keeps the printer for as long as the dialog lasts.
    const auto paint = [=] {
        dialog->setUpdatesEnabled(false); // Its old pages are deleted as the new ones begin.
        const bool isFinal = !isPreview(*printer);
        const std::exception_ptr error =
            makePages(dialog->isVisible() ? dialog : parent, *printer, printout);
        dialog->setUpdatesEnabled(true);
        // Queued, since the preview is in the middle of its own work.
        if (error)
            QMetaObject::invokeMethod(parent, [=] { giveUp(error); }, Qt::QueuedConnection);
        else if (isFinal)
            done(printer->outputFormat() == QPrinter::PdfFormat
                     ? Tr::tr("Saved as %1.").arg(printer->outputFileName())
                     : Tr::tr("Sent to the printer %1.").arg(printer->printerName()));
    };
    QObject::connect(dialog, &QPrintPreviewDialog::paintRequested, dialog, paint);
    resizeOnScreen(*dialog, {900, 720});
    dialog->open();
}

} // namespace faro::ui
