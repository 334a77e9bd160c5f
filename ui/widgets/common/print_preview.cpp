#include "common/print_preview.h"

#include "common/application_setup.h"
#include "common/job_bar.h"
#include "common/notices.h"
#include "display_text.h"
#include "files.h"

#include <faro/cancel.h>

#include <QEventLoop>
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

namespace faro::ui {
namespace {

using PageWork = std::function<void(const FigureWork&)>;

std::shared_ptr<QPrinter> printerFor(const Printout& printout)
{
    auto printer = std::make_shared<QPrinter>();
    printer->setCreator("Faro");
    printer->setDocName(printout.title);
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

/// What Qt is asking for: pages to preview, a file, or paper.
PageWork pageWorkFor(QPrinter& printer, Printout printout)
{
    const bool isPreview = printer.paintEngine()->type() == QPaintEngine::Picture;
    if (!isPreview && !cupsPicksThePages(printer)) {
        printout.chosenPages = printer.pageRanges();
        printout.lastPageFirst = printer.pageOrder() == QPrinter::LastPageFirst;
    }
    if (isPreview || printer.outputFormat() != QPrinter::PdfFormat)
        return
            [&printer, printout](const FigureWork& work) { paintPages(printer, printout, work); };

    // QPrinter would empty the old file first, and say nothing of a disk that fills.
    printout.paper = printer.pageLayout();
    return [path = printer.outputFileName(), printout](const FigureWork& work) {
        writeFile(path, [&](QIODevice& file) { writePages(file, printout, work); }, work.stop);
    };
}

/// Qt wants its pages before the signal returns, so this waits for the worker. Meanwhile the
/// windows repaint, but take no input other than Cancel. Returns what the work threw, if anything.
std::exception_ptr waitForPages(QWidget* parent, const PageWork& work)
{
    constexpr int unnoticedMilliseconds = 200;
    Job job;
    QDialog progress(parent);
    progress.setWindowTitle(Tr::tr("Print"));
    progress.setMinimumWidth(320);
    auto* bar = new JobBar(job);
    auto* layout = new QVBoxLayout(&progress);
    layout->addWidget(new Notice(Tr::tr("Drawing the pages…"), Notice::Tone::plain));
    layout->addWidget(bar);
    QObject::connect(bar, &JobBar::cancelled, &progress, &QDialog::reject);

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
    QTimer::singleShot(unnoticedMilliseconds, &moment, &QEventLoop::quit);
    moment.exec(QEventLoop::ExcludeUserInputEvents);
    if (job.isRunning()) {
        bar->show();
        progress.exec();
    }
    return error;
}

} // namespace

void openPrintPreview(QWidget* parent, const Printout& printout)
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
        const std::exception_ptr error =
            waitForPages(dialog->isVisible() ? dialog : parent, pageWorkFor(*printer, printout));
        dialog->setUpdatesEnabled(true);
        // Queued, since the preview is in the middle of its own work.
        if (error)
            QMetaObject::invokeMethod(parent, [=] { giveUp(error); }, Qt::QueuedConnection);
    };
    QObject::connect(dialog, &QPrintPreviewDialog::paintRequested, dialog, paint);
    resizeOnScreen(*dialog, {900, 720});
    dialog->open();
}

} // namespace faro::ui
