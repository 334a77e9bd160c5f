#include "export.h"
#include "figures.h"
#include "stage/followed_card.h"
#include "stage/stage_figure.h"
#include "tabs/history_figure.h"
#include "tabs/reason.h"
#include "tabs/sizes_figure.h"
#include "tabs/why_figure.h"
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

ui::Reason reasonOn(DeckSize size, const QString& routine, const ui::Playhead& moment = {})
{
    return *ui::reasonFor(frameAt(Deck(size), moment, routine));
}

} // namespace

/// The reason for the count, and the views that teach it or keep it secret.
class TestWhy : public WindowTest {
    Q_OBJECT

private Q_SLOTS:
    void cleanup() { clearStoredState(); }

    void fiftyTwoCardsClimbEightRungs()
    {
        const ui::Reason reason = reasonOn(52, "out");
        QCOMPARE(ladderText(reason.ladder), "1 → 2 → 4 → 8 → 16 → 32 → 13 → 26 → 1");
        QCOMPARE(reason.sum, "2⁸ = 256 = 5 × 51 + 1");
        QCOMPARE(reason.ladder.rung(5).under, "");
        QCOMPARE(reason.ladder.rung(6).under, "− 51");
        for (const int step : {0, 1, 7, 8})
            QCOMPARE(toCount(reasonOn(52, "out", {step}).ladder.reached), step);
    }

    void pilesMultiplyByTheirNumber()
    {
        const ui::Reason reason = reasonOn(52, "out piles 13");
        QCOMPARE(ladderText(reason.ladder), "1 → 13 → 16 → 4 → 1");
        QCOMPARE(reason.ladder.rung(2).over + ' ' + reason.ladder.rung(2).under, "× 13 − 153");
        QCOMPARE(reason.sum, "13⁴ = 28,561 = 560 × 51 + 1");
        QVERIFY(!(reason.rule + reason.conclusion).contains("oubl"));
    }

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

    void theLadderFollowsARealCard()
    {
        for (const QString name : {"out", "in", "anti-out", "anti-in"}) {
            const Index first = name.endsWith("in") ? 1 : 0;
            for (DeckSize size = 2; size <= 30; ++size) {
                const ui::Frame frame = frameAt(Deck(size), {}, name);
                const ui::Reason reason = *ui::reasonFor(frame);
                VERIFY_CONTAINS(reason.rule, QString("Count places from %1").arg(first));
                QCOMPARE(toCount(reason.ladder.length), frame.run.timeline()->lastStep());
                for (std::uint64_t step = 0; step <= reason.ladder.length; ++step) {
                    const Index place =
                        frame.run.orderAt(toCount(step)).positionOf(1 - first) + first;
                    QCOMPARE(reason.ladder.rung(step).place, QString::number(place));
                }
            }
        }
    }

    void aLongSumStaysTrueAndShort()
    {
        QCOMPARE(reasonOn(1020, "out").sum, "2¹⁰¹⁸ = (a multiple of 1019) + 1");
        QCOMPARE(reasonOn(54, "in").sum, "2²⁰ = 1,048,576 = 19,065 × 55 + 1");
    }

    void anyOtherRoutineIsExplainedByItsRings()
    {
        QCOMPARE(reasonOn(52, "down-under").title, "Why 510?");
        QCOMPARE(ladderText(reasonOn(4, "cut 1").ladder), "1 → 4 → 3 → 2 → 1");
        QCOMPARE(reasonOn(8, "permute 2 3 1 5 4 6 7 8").sum, "6 = 2 × 3 = 3 × 2");
    }

    void nothingIsCutShortInASmallTab()
    {
        const auto figure = std::make_shared<const ui::WhyFigure>();
        for (const DeckSize size : {52ULL, 1020ULL, 1'000'000'000'000'000'000ULL}) {
            const ui::Frame frame = frameAt(Deck(size), {5});
            const QStringList texts = textsPainted(figure, frame, {760, 150});
            const ui::Reason reason = *ui::reasonFor(frame);
            for (const QString& text : {reason.sum, reason.conclusion, QString("32")})
                QVERIFY2(texts.contains(text), qPrintable(text));
        }
    }

    void theChordsAreLeftOutOfANarrowTab()
    {
        const auto figure = std::make_shared<const ui::WhyFigure>();
        const ui::Frame frame = frameAt(Deck(52), {});
        // Only the rim of the diagram has this number.
        QVERIFY(textsPainted(figure, frame, {690, 140}).contains("49"));
        const QStringList narrow = textsPainted(figure, frame, {460, 140});
        QVERIFY(!narrow.contains("49") && narrow.count("1") == 2);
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
            textsPainted(std::make_shared<const ui::WhyFigure>(), frame, {1200, 504}).join(' ');
        for (const char* part : {"Why 11?", "24 cards", "2¹¹ = 2048 = 89 × 23 + 1", "194,641,920"})
            VERIFY_CONTAINS(all, part);
    }

    void binaryLabelsMakeTheWholeSumBinary()
    {
        ui::Frame frame = frameAt(Deck(8), {0, 0.5});
        frame.view.binary = true;
        frame.view.followed = 5;
        const ui::Reason reason = *ui::reasonFor(frame);
        QCOMPARE(ladderText(reason.ladder), "001 → 010 → 100 → 001");
        QCOMPARE(reason.sum, "10 × 10 × 10 = 1000 = 1 × 111 + 1");
        QCOMPARE(followedSum(frame, progressOf(frame)), "101 × 10 − 111 = 011");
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
