#include "export.h"
#include "figures.h"
#include "stage/stage_figure.h"
#include "tabs/cycles_figure.h"
#include "tabs/history_figure.h"
#include "tabs/sizes_figure.h"
#include "tabs/worksheet_figure.h"
#include "views/figure_view.h"
#include "window_driver.h"

#include <QBuffer>
#include <QPainter>
#include <QPushButton>
#include <QSvgGenerator>
#include <QTableView>
#include <QXmlStreamReader>

using namespace faro;
using namespace faro::test;

namespace {

QStringList textsIn(const QBuffer& svg)
{
    QStringList texts;
    for (QXmlStreamReader xml(svg.data()); !xml.atEnd(); xml.readNext()) {
        if (xml.isStartElement() && xml.name() == u"text")
            texts << xml.readElementText();
    }
    return texts;
}

QStringList textsPainted(const ui::FigurePointer& figure, const ui::Frame& frame, QSizeF room)
{
    QBuffer svg;
    svg.open(QIODevice::WriteOnly);
    ui::writeSvg(svg, {figure, frame, figure->initialViewport(frame, room)});
    return textsIn(svg);
}

QStringList textsPainted(const ui::PrintedPage& page)
{
    QBuffer svg;
    QSvgGenerator generator;
    generator.setOutputDevice(&svg);
    QPainter painter(&generator);
    page.paint(painter);
    painter.end();
    return textsIn(svg);
}

} // namespace

/// The views that teach the count or keep it secret.
class TestWhy : public WindowTest {
    Q_OBJECT

private Q_SLOTS:
    void cleanup() { clearStoredState(); }

    void sizesAndMyTableFollowThePiles()
    {
        Driver faro;
        enter("Deck size", "27");
        faro.choose("Sizes");
        enter("Routine", "3-way out");
        QCOMPARE(Driver::count(), "3 shuffles restore the deck");
        QTRY_VERIFY_WITH_TIMEOUT(find<ui::FigureView>("Sizes").picture().figure
                                     && find<ui::FigureView>("Sizes").picture().figure->hasDataFor(
                                         faro.window.stage().picture().frame),
                                 60'000);
        VERIFY_CONTAINS(find<ui::FigureView>("Sizes").accessibleDescription(),
                        "27 cards: 3 out-shuffles in 3 piles");
        const CountsBySize counts(60, {}, 3);
        QCOMPARE(counts.counts()[51 / 3 - 1], 20U);
        QCOMPARE(counts.counts(Lead::bottom)[6 / 3 - 1], 6U);

        faro.choose("My Test Table");
        for (const char* size : {"21", "52"})
            enter("Size", size);
        QTRY_VERIFY(visibleText().contains(
            "1 counted, with nothing expected; 1 that the routine does not suit"));
        QVERIFY(rowsOf("My test table").at(0).simplified().startsWith("21 4 4"));
        QCOMPARE(builtInTable(faro.session.plan().routine()).size(), 2U);

        enter("Deck size", "28");
        VERIFY_CONTAINS(visibleText(), "3 piles do not divide the deck’s 28 cards");
    }

    void aPackKeepsItsLabelsInASmallWindow()
    {
        const ui::Frame frame = frameAt(Deck(52), {});
        QVERIFY(textsPainted(std::make_shared<const ui::HistoryFigure>(), frame, {762, 140})
                    .contains("37"));
        QVERIFY(!textsPainted(std::make_shared<const ui::StageFigure>(), frame, {556, 296})
                     .contains("Close-up"));
    }

    void theKeyNamesTheMiddlePiles()
    {
        const auto stage = std::make_shared<const ui::StageFigure>();
        const auto namesMiddle = [&](const char* routine) {
            return textsPainted(stage, frameAt(Deck(12), {0, 0.4}, routine), figureRoom)
                .contains("middle");
        };
        QVERIFY(namesMiddle("out piles 3") && !namesMiddle("out"));
    }

    void aLessonSilencesTheHintsOfTheStage()
    {
        Driver faro;
        const auto hasHint = [&faro] {
            const ui::Picture picture = faro.window.stage().picture();
            return textsPainted(picture.figure, picture.frame, figureRoom)
                .join(' ')
                .contains("Click ");
        };
        faro.choose("What is a perfect shuffle?");
        QVERIFY(!hasHint());
        click("Leave Lesson");
        QVERIFY(hasHint());
    }

    void anExportHasATitleAndTheExplanation()
    {
        ui::Frame frame = frameAt(Deck(24), {});
        frame.appearance.output = ui::Output::print;
        const QString all =
            textsPainted(std::make_shared<const ui::CyclesFigure>(), frame, {1200, 504}).join(' ');
        for (const char* part : {"Cycles of 24 cards", "with a chord", "11 and 1", "194,641,920"})
            VERIFY_CONTAINS(all, part);
    }

    void aWorksheetCanBeInBinary()
    {
        ui::Frame frame = frameAt(Deck(8), {0, 0.5});
        frame.view.binary = true;
        // Each card is labelled 110 once in the two filled rows, and the ruler has it once more.
        QCOMPARE(textsPainted(std::make_shared<const ui::WorksheetFigure>(), frame, {1000, 640})
                     .count("110"),
                 3);
    }

    void sizesNamesItsLinesAndItsShuffle()
    {
        const auto figure = std::make_shared<const ui::SizesFigure>();
        const QString all =
            textsPainted(figure, frameAt(Deck(52), {}, "milk"), {776, 150}).join(' ');
        for (const char* part : {"the slowest decks", "powers of two", "about out-shuffles"})
            VERIFY_CONTAINS(all, part);
    }

    void aWorksheetsRowsDoNotTellTheCount()
    {
        const ui::WorksheetFigure figure;
        const QSizeF room(1047, 668);
        const auto sheet = [&](const ui::Frame& frame) {
            return textsPainted(figure.page(frame, room, 0));
        };
        // These take 3 shuffles and 6.
        ui::Frame frame = frameAt(Deck(8), {});
        const QStringList rows = sheet(frame).filter("after ");
        QCOMPARE(sheet(frameAt(Deck(8), {}, "in")).filter("after "), rows);
        QVERIFY(rows.size() >= 8 && sheet(frame).contains("Name"));
        QCOMPARE(figure.pageCount(frame, room), 2);
        QVERIFY(textsPainted(figure.page(frame, room, 1)).contains("Number of shuffles: 3"));
        frame.view.hideAnswer = true;
        QCOMPARE(figure.pageCount(frame, room), 1);
        QCOMPARE(sheet(frame).filter("after "), rows);

        // These take 52 shuffles and 20, and their sheets differ only in the shuffle.
        const auto words = [&](const char* routine) {
            return sheet(frameAt(Deck(54), {}, routine))
                .filter(QRegularExpression("after |rows run out"))
                .size();
        };
        QCOMPARE(words("out"), words("in"));

        // A routine that plays once has no count to hide, and so no spare rows.
        const QStringList once = sheet(frameAt(Deck(8), {}, "out, cut 2"));
        QVERIFY(once.contains("2. cut 2") && !once.contains("3. out"));
    }

    void theTestTableKeepsTheSecret()
    {
        Driver faro;
        faro.choose("Hide Answer");
        faro.choose("Run Test Table");
        AWAIT(visibleText().contains("Hide Answer hides the counts"));
        QCOMPARE(rowsOf("Test table").at(2).trimmed(), "52 ? ? ?");
        const QAbstractItemModel& model = *find<QTableView>("Test table").model();
        QVERIFY(!model.index(2, 5).data(Qt::AccessibleTextRole).isValid());
        QVERIFY(!find<QPushButton>("Copy").isEnabled());
        faro.choose("Hide Answer");
        QCOMPARE(rowsOf("Test table").at(2).trimmed(), "52 8 8 8 pass");
    }

    void fairnessShowsBothComparedDecks()
    {
        Driver faro;
        enter("Deck size", "3");
        enter("Routine", "thinaso");
        faro.session.document().setComparing(true);
        enter("Routine", "fisher-yates");
        faro.choose("Fairness");
        const auto& view = find<ui::FigureView>("Fairness");
        AWAIT(view.accessibleDescription().startsWith("Thinaso, after 1 shuffle: Card "));
        VERIFY_CONTAINS(view.accessibleDescription(),
                        "Fisher–Yates, after 1 shuffle: Exactly fair");
        const ui::Picture picture = view.picture();
        QCOMPARE(textsPainted(picture.figure, picture.frame, {776, 410}).count("dashed: fair"), 2);
        faro.session.document().setComparing(false);
        AWAIT(view.accessibleDescription().startsWith("after 1 shuffle: Exactly fair"));
    }
};

FARO_TEST(TestWhy)
#include "test_why.moc"
