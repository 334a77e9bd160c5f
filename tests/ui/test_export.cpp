#include "export.h"
#include "figures.h"
#include "files.h"
#include "full_disk.h"
#include "stage/stage_layout.h"
#include "window_driver.h"
#include "worker_gate.h"

#include <faro/message.h>

#include <QClipboard>
#include <QImageReader>
#include <QPainter>
#include <QRegularExpression>
#include <QStringEncoder>
#include <QSvgRenderer>
#include <QXmlStreamReader>

using namespace faro;
using namespace faro::test;

namespace {

ui::ViewSpec viewNamed(const QString& key)
{
    const std::vector<ui::ViewSpec> all = ui::views();
    return *std::ranges::find(all, key, &ui::ViewSpec::key);
}

QString exported(const QString& name, const QString& view, const Deck& deck,
                 const char* routine = "out", const ui::FigureWork& work = {})
{
    const ui::Frame frame = ui::frameOf({{deck, parseRoutine(routine)}});
    ui::exportView({scratchPath(name), viewNamed(view), frame, 800}, work);
    return scratchPath(name);
}

/// The names of an SVG's elements, and its texts; empty if it is not well formed.
QStringList partsOf(const QString& path)
{
    QStringList parts;
    QXmlStreamReader xml(contentsOf(path));
    while (!xml.atEnd()) {
        xml.readNext();
        parts << (xml.isStartElement() ? xml.name() : xml.text()).toString();
    }
    return xml.hasError() ? QStringList() : parts;
}

QImage rendered(const QString& svgPath, QSize size)
{
    QImage image(size, QImage::Format_RGB32);
    image.fill(Qt::white);
    QPainter painter(&image);
    QSvgRenderer(svgPath).render(&painter);
    return image;
}

/// Among the squares of 16 pixels that have ink in either picture, the share that have it in both.
/// It is 0 if both pictures are blank.
double overlapOfInk(const QImage& first, const QImage& second)
{
    const auto hasInk = [](const QImage& image, int x, int y) {
        return colorCount(image.copy(x, y, 16, 16)) > 1;
    };
    int either = 0;
    int both = 0;
    for (int y = 0; y + 16 <= first.height(); y += 16) {
        for (int x = 0; x + 16 <= first.width(); x += 16) {
            either += hasInk(first, x, y) || hasInk(second, x, y) ? 1 : 0;
            both += hasInk(first, x, y) && hasInk(second, x, y) ? 1 : 0;
        }
    }
    return both / std::max(1.0 * either, 1.0);
}

/// Reads the order of eight cards from a picture of the stage. A GIF has only the nearest colours.
QString orderOfEight(const QImage& image)
{
    const ui::Band band = ui::stageLayout(frameAt(Deck(8), {}), {image.size()}).whole.band;
    const auto redOf = [](Index card) { return qRed(ui::rampColor(ui::Ramp::blueToRed, card, 8)); };
    QString order;
    for (Index position = 0; position < 8; ++position) {
        const QRectF box = band.boxOf(position);
        const int red = qRed(image.pixel(QPointF(box.center().x(), box.bottom() - 4).toPoint()));
        order += QString::number(1 + qRound(7.0 * (red - redOf(0)) / (redOf(7) - redOf(0))));
    }
    return order;
}

/// Returns the red, green and blue of the first shape that a PDF fills, which is the background.
QString backgroundOf(const QString& pdfPath)
{
    const QByteArray pdf = contentsOf(pdfPath);
    const QByteArray opening = "stream\n";
    const qsizetype start = pdf.indexOf(opening, pdf.indexOf("/Contents")) + opening.size();
    // qUncompress wants the length in front, but takes it only as a hint.
    const QString page = qUncompress(QByteArray(4, '\0') + pdf.mid(start));
    const QString beforeFill = page.left(page.indexOf(QRegularExpression(R"(\nf\*?\n)")));
    return beforeFill.section(" scn", -2, -2).section("cs", -1).trimmed();
}

} // namespace

class TestExport : public WindowTest {
    Q_OBJECT

private Q_SLOTS:
    void cleanup() { clearStoredState(); }

    void everyViewInEveryStillFormat()
    {
        for (const ui::ViewSpec& view : ui::views()) {
            const char* routine = view.key == "fairness" ? "thinaso" : "out";
            const QImage png(exported("view.png", view.key, Deck(4), routine));
            QCOMPARE(png.width(), 800);
            // Qt's own renderer must make nearly the same picture of the SVG.
            const QImage vectors =
                rendered(exported("view.svg", view.key, Deck(4), routine), png.size());
            QVERIFY2(overlapOfInk(png, vectors) > 0.8, qPrintable(view.key));
            const QStringList svg = partsOf(exported("view.svg", view.key, Deck(4), routine));
            QVERIFY2(svg.contains("text") && !svg.contains("image"), qPrintable(view.key));
            const QByteArray pdf = contentsOf(exported("view.pdf", view.key, Deck(4), routine));
            QVERIFY(pdf.startsWith("%PDF") && pdf.contains("/Font")
                    && !pdf.contains("/Subtype /Image"));
        }
    }

    void labelsStayTextInSvg()
    {
        for (const char* view : {"stage", "history"}) {
            const QStringList parts = partsOf(exported("labels.svg", view, labelled("<b>& ]]>")));
            QVERIFY(parts.contains("<b>&") && !parts.contains("b"));
        }
    }

    void anSvgNamesOnlyTheCardsThatItDraws()
    {
        const Deck deck = listed(manyNames(5000, "pupil"));
        const QString svg = contentsOf(exported("few.svg", "stage", deck));
        const QString description = svg.section("<desc>", 1).section("</desc>", 0, 0);
        VERIFY_CONTAINS(description, "5000 cards");
        QVERIFY(!description.contains("pupil"));
        QVERIFY(svg.count("pupil") > 0 && svg.count("pupil") < 30);
    }

    void theGifLoopsThroughTheWholeCycle()
    {
        QImageReader gif(exported("home.gif", "stage", Deck(8)));
        QCOMPARE(gif.loopCount(), -1);
        const QImage still(exported("start.png", "stage", Deck(8)));
        const QImage first = gif.read();
        QPoint body(0, first.height() / 2 - 20);
        while (body.x() < first.width() - 1 && still.pixelColor(body).name() != "#122cf8")
            ++body.rx();
        QCOMPARE(first.pixelColor(body + QPoint(5, 0)).name(), "#122cf8");
    }

    void theGifRestsAtEachOrderAndMovesBetweenThem()
    {
        QImageReader gif(exported("rests.gif", "stage", Deck(8)));
        QStringList rests;
        QImage before;
        int movements = 0;
        for (QImage image = gif.read(); !image.isNull(); image = gif.read()) {
            movements += std::exchange(before, image) != image ? 1 : 0;
            if (gif.nextImageDelay() < 250)
                continue;
            QVERIFY(rests.empty() || movements >= 20);
            movements = 0;
            rests << orderOfEight(image);
        }
        QCOMPARE(rests, QStringList({"12345678", "15263748", "13572468", "12345678"}));
    }

    void theCribSheetTakesThePagesThatItNeeds()
    {
        QCOMPARE(contentsOf(exported("one.pdf", "history", Deck(52), "out*4, reverse 26"))
                     .count("/Type /Page\n"),
                 1);
        QCOMPARE(
            contentsOf(exported("three.pdf", "history", Deck(52), "in")).count("/Type /Page\n"), 3);
    }

    void aDenseDeckLosesNoSharpnessInAPdf()
    {
        const QByteArray pdf = contentsOf(exported("dense.pdf", "history", Deck(1024)));
        QVERIFY(pdf.contains("/Subtype /Image") && !pdf.contains("/DCTDecode"));
    }

    void aWorksheetHasItsKeyOnTheNextPage()
    {
        const QByteArray pdf = contentsOf(exported("sheet.pdf", "worksheet", Deck(8)));
        QCOMPARE(pdf.count("/Type /Page\n"), 2);
        QVERIFY(pdf.contains(
            QByteArray(QStringEncoder(QStringEncoder::Utf16BE)(u"Worksheet: 8 cards"))));
        const QStringList blank = partsOf(exported("sheet.svg", "worksheet", Deck(8)));
        QCOMPARE(partsOf(exported("key.svg", "history", Deck(8))).count("7") - blank.count("7"), 2);
        QVERIFY(!blank.join(' ').contains("restored"));
    }

    void aWorksheetSaysHowToCut_data()
    {
        QTest::addColumn<int>("size");
        QTest::addColumn<QString>("words");
        QTest::newRow("out") << 8 << "Cut the deck in half.";
        QTest::newRow("in") << 7 << "with 3 in the top half.";
        QTest::newRow("in piles 4") << 12 << "Cut into 4 equal piles of 3.";
        QTest::newRow("cut 3") << 8 << "Cut 3.";
        QTest::newRow("in, cut 3") << 8 << "The moves are: in, cut 3.";
    }

    void aWorksheetSaysHowToCut()
    {
        QFETCH(int, size);
        QFETCH(QString, words);
        const QString text =
            partsOf(exported("cut.svg", "worksheet", Deck(static_cast<DeckSize>(size)),
                             QTest::currentDataTag()))
                .join(' ');
        VERIFY_CONTAINS(text, words);
        QCOMPARE(text.contains("in half"), words.contains("in half"));
    }

    void underHideAnswerAWorksheetHasNoKeyAndNoHint()
    {
        Driver faro({}, ui::ViewOptions{.hideAnswer = true});
        enter("Deck size", "52");
        // These count 8, 52 and 510.
        for (const char* routine : {"out", "in", "down-under"}) {
            enter("Routine", routine);
            click("Shuffle");
            faro.settle();
            faro.choose("Export");
            pick("View", "Worksheet");
            click("Export");
            const QString path = scratchPath(QString(routine) + "-sheet.pdf");
            chooseFile(path);
            AWAIT(visibleText().contains("Exported to " + path));
            QCOMPARE(contentsOf(path).count("/Type /Page\n"), 1);
        }
    }

    void theWindowMakesTheGifOfTheRings()
    {
        Driver faro;
        enter("Deck size", "4");
        for (const QString view : {"Rings", "One card", "Stage"}) {
            faro.choose("Export");
            pick("Format", "GIF");
            pick("View", view);
            fill("Width in pixels", "800");
            click("Export");
            chooseFile(scratchPath(view + ".gif"));
            AWAIT(visibleText().contains(view + ".gif."));
        }
        const QImage rings(scratchPath("Rings.gif"));
        QCOMPARE(rings, QImage(exported("command.gif", "rings", Deck(4))));
        QVERIFY(rings != QImage(scratchPath("Stage.gif")));
        QCOMPARE(QImage(scratchPath("One card.gif")),
                 QImage(exported("one.gif", "one-card", Deck(4))));
    }

    void aPdfIsWhiteInTheDarkLookToo()
    {
        ui::Frame frame = ui::frameOf({{Deck(8), parseRoutine("out")}});
        frame.appearance.theme = ui::makeTheme(true, frame.theme().ramp);
        for (const char* view : {"stage", "history"}) {
            ui::exportView({scratchPath("dark.pdf"), viewNamed(view), frame, 800});
            QCOMPARE(backgroundOf(scratchPath("dark.pdf")), "1 1 1");
        }
    }

    void paperGoesWithTheCountry()
    {
        QLocale::setDefault(QLocale("en_US"));
        const QPageSize::PageSizeId american =
            ui::usualPaper(QPageLayout::Portrait).pageSize().id();
        QLocale::setDefault(QLocale::c());
        QCOMPARE(american, QPageSize::Letter);
        QCOMPARE(ui::usualPaper(QPageLayout::Portrait).pageSize().id(), QPageSize::A4);
        for (const auto& [locale, size] : {std::pair("es_GT.UTF-8", QPageSize::Letter),
                                           std::pair("es_AR.UTF-8", QPageSize::A4)}) {
            qunsetenv("LC_ALL");
            qputenv("LC_PAPER", locale);
            const QPageSize::PageSizeId found =
                ui::usualPaper(QPageLayout::Portrait).pageSize().id();
            qputenv("LC_ALL", "C.UTF-8");
            QCOMPARE(found, size);
        }
    }

    void aFailureLeavesTheOldFileWhole()
    {
        for (const auto& [name, view, limit] : {std::tuple("old.png", "history", "16,384"),
                                                std::tuple("old.pdf", "history", "500 pages"),
                                                std::tuple("old.gif", "stage", "3000 frames"),
                                                std::tuple("old.svg", "fairness", "1000")}) {
            scratchFile(name, "old");
            VERIFY_CONTAINS(
                refusalOf([file = name, key = view] { exported(file, key, Deck(100'004)); }),
                limit);
            QCOMPARE(contentsOf(scratchPath(name)), "old");
        }
        std::stop_source stop;
        QVERIFY_THROWS_EXCEPTION(
            Cancelled, exported("old.gif", "stage", Deck(8), "out",
                                {stop.get_token(), [&stop](double) { stop.request_stop(); }}));
        QCOMPARE(contentsOf(scratchPath("old.gif")), "old");
        QVERIFY_THROWS_EXCEPTION(ui::FileError, exported("no/folder.png", "stage", Deck(8)));
    }

    void aDiskThatFillsLeavesTheOldFile()
    {
        NEEDS_UNIX();
        for (const auto& [name, view] :
             {std::pair("full.png", "stage"), std::pair("full.svg", "stage"),
              std::pair("full.pdf", "stage"), std::pair("full.pdf", "history"),
              std::pair("full.gif", "stage")}) {
            const auto write = [file = name, key = view] { return exported(file, key, Deck(4)); };
            const qsizetype length = contentsOf(write()).size();
            for (const qsizetype room : {length / 2, length - 8}) {
                const QString path = scratchFile(name, "old");
                const QString failure = failureOf([&] {
                    const FullDisk disk(room);
                    write();
                });
                VERIFY_CONTAINS(failure, qt_error_string(EFBIG));
                QCOMPARE(contentsOf(path), "old");
            }
        }
    }

    void controlCharactersDoNotBreakAnSvg()
    {
        const Deck deck(std::vector<std::string>{"a\xEF\xBF\xBF", "b\xC2\x9B"});
        QVERIFY(
            partsOf(exported("control.svg", "stage", deck, "out # \x1B[2J\x01")).contains("text"));
    }

    void theWindowExportsAndCopies()
    {
        Driver faro;
        faro.choose("Export");
        pick("View", "Cycles");
        fill("Width in pixels", "500");
        click("Export");
        chooseFile(scratchPath("circle"));
        AWAIT(visibleText().contains("Exported to"));
        QCOMPARE(QImage(scratchPath("circle.png")).size(), QSize(500, 210));
        faro.choose("Copy Picture");
        QCOMPARE(QApplication::clipboard()->image().size(), find("Stage").size());
    }

    void cancelStopsALongExport()
    {
        WorkerGate gate("export");
        Driver faro;
        enter("Deck size", "52");
        faro.choose("Export");
        pick("Format", "GIF");
        click("Export");
        chooseFile(scratchPath("long.gif"));
        click("Cancel");
        QVERIFY(!QApplication::activeModalWidget());
        gate.release();
        faro.window.findChild<ui::Job*>("export")->wait();
        QCOMPARE(QDir(scratchPath({})).entryList({"long*"}), QStringList());
    }

    void everyFormatCanBeCancelled()
    {
        for (const char* name : {"stopped.png", "stopped.svg", "stopped.pdf", "stopped.gif"}) {
            std::stop_source stop;
            stop.request_stop();
            QVERIFY_THROWS_EXCEPTION(Cancelled,
                                     exported(name, "stage", Deck(8), "out", {stop.get_token()}));
            QVERIFY(!QFile::exists(scratchPath(name)));
        }
    }

    void aHiddenAnswerStaysOutOfExports()
    {
        ui::Frame frame = ui::frameOf({{Deck(1020)}, {}, {.hideAnswer = true}});
        frame.goTo({2});
        const QMap<QString, QString> reasons{{"rings", "gives the answer away"},
                                             {"cycles", "gives the answer away"},
                                             {"sizes", "gives the answer away"},
                                             {"fairness", "too many to measure"},
                                             {"worksheet", "has room for"}};
        for (const ui::ViewSpec& view : ui::views()) {
            const QString path = scratchPath(view.key + "-hidden.svg");
            const QString refusal = refusalOf([&] { ui::exportView({path, view, frame}); });
            if (reasons.contains(view.key))
                VERIFY_CONTAINS(refusal, reasons[view.key]);
            else
                QVERIFY2(partsOf(path).contains("text"), qPrintable(view.key + ": " + refusal));
            QVERIFY2(!(partsOf(path).join(' ') + refusal).contains("1018"), qPrintable(view.key));
            QVERIFY(!view.make(frame, {})->page(frame, {1000, 700}, 0).title.contains("1018"));
        }
        ui::exportView({scratchPath("hidden.pdf"), viewNamed("history"), frame});
        QCOMPARE(contentsOf(scratchPath("hidden.pdf")).count("/Type /Page\n"), 1);
    }
};

FARO_TEST(TestExport)
#include "test_export.moc"
