#include "bars/deck_bar.h"
#include "common/print_preview.h"
#include "full_disk.h"
#include "window_driver.h"

#include <QAbstractButton>
#include <QPrintPreviewDialog>
#include <QPrintPreviewWidget>
#include <QPrinter>
#include <QSemaphore>
#include <QTimer>

#include <cerrno>
#include <functional>
#include <utility>

using namespace faro;
using namespace faro::test;

namespace {

/// Previews four empty pages, which tell the test when each is asked for.
void previewFourPages(Driver& faro, const std::function<void(int)>& asked)
{
    const auto page = [asked](QSizeF room, int index, const std::stop_token& /*stop*/) {
        asked(index + 1);
        return ui::PrintedPage{room, [](QPainter& /*painter*/) {}};
    };
    ui::openPrintPreview(
        &faro.window, {"Four", [](QSizeF /*room*/) { return 4; }, page},
        [&faro](const QString& remark) { faro.window.deckBar().showRemark(remark); });
}

QPrinter& printerOf(const Driver& faro)
{
    return *faro.window.findChild<QPrintPreviewDialog*>()->printer();
}

/// What the preview does once the system's print dialog has been accepted.
void printToFile(const Driver& faro, const QString& path)
{
    printerOf(faro).setOutputFileName(path);
    faro.window.findChild<QPrintPreviewWidget*>()->print();
}

} // namespace

class TestPrint : public WindowTest {
    Q_OBJECT

private Q_SLOTS:
    void cleanup() { clearStoredState(); }

    void theChosenViewIsPreviewed()
    {
        Driver faro;
        enter("Deck size", "100");
        faro.choose("Print");
        pick("What", "Worksheet");
        VERIFY_CONTAINS(visibleText(), "room for 54 cards");
        pick("What", "Cycles");
        click("Preview");
        AWAIT(faro.window.findChild<QPrintPreviewWidget*>());
        AWAIT_EQUAL(faro.window.findChild<QPrintPreviewWidget*>()->pageCount(), 1);
    }

    void theChosenPagesArePrintedInTheChosenOrder()
    {
        Driver faro;
        QList<int> pages;
        previewFourPages(faro, [&pages](int page) { pages << page; });
        QCOMPARE(std::exchange(pages, {}), QList({1, 2, 3, 4}));
        printerOf(faro).setFromTo(2, 3);
        printerOf(faro).setPageOrder(QPrinter::LastPageFirst);
        printToFile(faro, scratchPath("two.pdf"));
        QCOMPARE(pages, QList({3, 2}));
        VERIFY_CONTAINS(visibleText(), "Saved as ");
        QCOMPARE(contentsOf(scratchPath("two.pdf")).count("/Type /Page\n"), 2);

        printerOf(faro).setFromTo(5, 6);
        printToFile(faro, scratchPath("none.pdf"));
        AWAIT(visibleText().contains("the last, which is page 4"));
        QVERIFY(!QFile::exists(scratchPath("none.pdf")));
    }

    void aFileHasThePrintersPaper()
    {
        Driver faro;
        previewFourPages(faro, [](int) {});
        printerOf(faro).setOutputFormat(QPrinter::PdfFormat);
        printerOf(faro).setPageSize(QPageSize(QPageSize::Legal));
        printToFile(faro, scratchPath("legal.pdf"));
        // 14 by 8.5 inches, in points.
        VERIFY_CONTAINS(QString::fromLatin1(contentsOf(scratchPath("legal.pdf"))).remove(".000000"),
                        "/MediaBox [0 0 1008 612]");
    }

    void printingToADiskThatFillsLeavesTheOldFile()
    {
        NEEDS_UNIX();
        Driver faro;
        previewFourPages(faro, [](int) {});
        const QString path = scratchFile("full.pdf", "old");
        {
            const FullDisk disk(2000);
            printToFile(faro, path);
        }
        AWAIT(visibleText().contains(qt_error_string(EFBIG)));
        QCOMPARE(contentsOf(path), "old");
        QVERIFY(!visibleText().contains("Saved as "));
    }

    void cancelAnswersWhileAPageIsBeingDrawn()
    {
        Driver faro;
        QSemaphore mayGoOn;
        QTimer user;
        connect(&user, &QTimer::timeout, this, [&] {
            if (findWidget("Cancel", QAbstractButton::staticMetaObject)) {
                click("Cancel");
                mayGoOn.release(4);
            }
        });
        user.start(10);
        QList<int> pages;
        previewFourPages(faro, [&](int page) {
            if (mayGoOn.tryAcquire(1, patience))
                pages << page;
        });
        user.stop();
        QCOMPARE(pages, QList({1}));
        AWAIT(!QApplication::activeModalWidget());
    }
};

FARO_TEST(TestPrint)
#include "test_print.moc"
