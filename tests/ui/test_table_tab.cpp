#include "full_disk.h"
#include "table/table_play.h"
#include "views/figure_view.h"
#include "window_driver.h"

#include <QAbstractItemModelTester>
#include <QClipboard>
#include <QComboBox>
#include <QHeaderView>
#include <QLabel>
#include <QScrollBar>
#include <QTableView>

using namespace faro;
using namespace faro::test;

namespace {

void clickHeading(int column)
{
    QHeaderView& header = *find<QTableView>("My test table").horizontalHeader();
    QTest::mouseClick(header.viewport(), Qt::LeftButton, {},
                      {header.sectionPosition(column) + 20, 5});
}

constexpr int deckColumn = 5;

void runBuiltInTable(Driver& faro)
{
    faro.choose("Run Test Table");
    AWAIT(visibleText().contains("7 of 7 passed"));
}

/// The words beside each deck.
QStringList progressOf(const QString& table = "Test table")
{
    const QAbstractItemModel& model = *find<QTableView>(table).model();
    QStringList words;
    for (int row = 0; row < model.rowCount(); ++row)
        words << model.index(row, deckColumn).data(Qt::AccessibleTextRole).toString();
    return words;
}

/// The top line of pixels of a row's deck, which is clear of the word on its edge.
QList<QColor> paintedDeck(int row)
{
    const auto& view = find<QTableView>("Test table");
    const QImage cell =
        view.viewport()->grab(view.visualRect(view.model()->index(row, deckColumn))).toImage();
    QList<QColor> line;
    for (int x = 0; x < cell.width(); ++x) {
        if (const QColor color = cell.pixelColor(x, 2); color.green() < 100)
            line << color;
    }
    return line;
}

/// How many times the colours run from blue to red.
int rampsIn(const QList<QColor>& line)
{
    int ramps = 0;
    bool wasBlue = false;
    for (const QColor& color : line) {
        ramps += wasBlue && color.red() > 200 ? 1 : 0;
        wasBlue = color.blue() > 200 || (wasBlue && color.red() <= 200);
    }
    return ramps;
}

bool isAnyTablePlaying(const Driver& faro)
{
    return std::ranges::any_of(faro.window.findChildren<ui::TablePlay*>(),
                               &ui::TablePlay::isPlaying);
}

} // namespace

class TestTableTab : public WindowTest {
    Q_OBJECT

private Q_SLOTS:
    void cleanup() { clearStoredState(); }

    void theMenuRunsSevenRows()
    {
        Driver faro;
        faro.choose("Run Test Table");
        auto& view = find<QTableView>("Test table");
        const QAbstractItemModelTester tester(view.model());
        AWAIT(visibleText().contains("7 of 7 passed"));
        QCOMPARE(rowsOf("Test table"),
                 (QStringList{"8 3 3 3 pass", "24 11 11 11 pass", "52 8 8 8 pass",
                              "100 30 30 30 pass", "1020 1018 1018 1018 pass", "1024 10 10 10 pass",
                              "10000 300 300 300 pass"}));
        QTest::mouseClick(view.viewport(), Qt::LeftButton, {},
                          view.visualRect(view.model()->index(4, 0)).center());
        QCOMPARE(Driver::count(), "1018 shuffles restore the deck");
        click("Copy");
        AWAIT(QApplication::clipboard()->text().contains("52\t8\t8\t8\tpass\n"));
    }

    void allSevenRowsFitUnderTheStage_data()
    {
        QTest::addColumn<QSize>("size");
        QTest::addColumn<int>("stageHeight");
        QTest::newRow("laptop") << QSize(1366, 768) << 330;
        QTest::newRow("smallest") << QSize(800, 600) << 190;
    }

    void allSevenRowsFitUnderTheStage()
    {
        QFETCH(QSize, size);
        QFETCH(int, stageHeight);
        Driver faro;
        faro.window.resize(size);
        runBuiltInTable(faro);
        QApplication::processEvents();
        QCOMPARE(faro.window.size(), size);
        QCOMPARE(find<QTableView>("Test table").window(), &faro.window);
        QCOMPARE(find<QTableView>("Test table").verticalScrollBar()->maximum(), 0);
        QVERIFY(find("Stage").height() >= stageHeight);
        QCOMPARE(find("Save as CSV").visibleRegion().boundingRect(), find("Save as CSV").rect());
    }

    void aSmallWindowHasRoomForTheDecksAndForALesson()
    {
        Driver faro;
        faro.window.resize(800, 600);
        faro.press(Qt::Key_F7);
        runBuiltInTable(faro);
        QApplication::processEvents();
        QVERIFY(find<QTableView>("Test table").columnWidth(5) >= 160);
        faro.choose("My Test Table");
        faro.choose("History");
        faro.choose("What is a perfect shuffle?");
        QApplication::processEvents();
        QCOMPARE(faro.window.size(), QSize(800, 600));
    }

    void theDecksComeHomeInTurnAndNeverFlash()
    {
        Driver faro;
        runBuiltInTable(faro);
        QCOMPARE(progressOf().front(), "0 of 3");
        QStringList arrivals;
        auto lastChange = faro.now;
        while (isAnyTablePlaying(faro)) {
            const QStringList before = progressOf();
            faro.pass(0.02);
            const QStringList after = progressOf();
            if (after != before)
                QVERIFY((faro.now - std::exchange(lastChange, faro.now)).count() > 1.0 / 3);
            for (const QString& words : after) {
                if (words.startsWith(u'✓') && !before.contains(words))
                    arrivals << words + " at " + after[4].section(' ', 0, 0);
            }
        }
        QCOMPARE(arrivals.join(", "), "✓ 3 at 3, ✓ 8 at 8, ✓ 10 at 10, ✓ 11 at 11, ✓ 30 at 30, "
                                      "✓ 300 at 300, ✓ 1018 at ✓");
        QVERIFY(faro.now.count() > 7 && faro.now.count() < 9);
    }

    void aDeckIsPaintedFourTimesThenTwiceThenAsItBegan()
    {
        Driver faro;
        runBuiltInTable(faro);
        const QList<QColor> start = paintedDeck(6);
        QCOMPARE(rampsIn(start), 1);
        while (isAnyTablePlaying(faro) && progressOf()[6] != "298 of 300")
            faro.pass(0.1);
        QCOMPARE(progressOf()[4], "298 of 1018");
        QCOMPARE(rampsIn(paintedDeck(6)), 4);
        faro.pass(0.5);
        QCOMPARE(rampsIn(paintedDeck(6)), 2);
        faro.pass(0.4);
        QCOMPARE(paintedDeck(6), start);
    }

    void playEndsWhenHiddenAndUnderReduceMotion()
    {
        Driver faro;
        runBuiltInTable(faro);
        faro.choose("History");
        QVERIFY(!isAnyTablePlaying(faro));
        faro.choose("Test table");
        click("Run Again");
        AWAIT(isAnyTablePlaying(faro));
        faro.choose("Reduce Motion");
        QVERIFY(!isAnyTablePlaying(faro));
        runBuiltInTable(faro);
        QCOMPARE(progressOf().join(' '), "✓ 3 ✓ 11 ✓ 8 ✓ 30 ✓ 1018 ✓ 10 ✓ 300");
    }

    void myDecksPlayWhereThatIsCheap()
    {
        Driver faro;
        enter("Routine", "out*2");
        faro.choose("My Test Table");
        QApplication::clipboard()->setText("1\n52\n65536");
        QTest::keyClick(&find<QTableView>("My test table"), Qt::Key_V, Qt::ControlModifier);
        AWAIT(isAnyTablePlaying(faro));
        faro.pass(0.5);
        QCOMPARE(progressOf("My test table").join(", "), "✓ 1, 1 of 4, ✓ 8");
    }

    void theMenusWorkWhileTheTableHasTheFocus()
    {
        Driver faro;
        enter("Deck size", "1020");
        runBuiltInTable(faro);
        const auto& view = find<QTableView>("Test table");
        QVERIFY(view.hasFocus());
        QTest::keyClick(faro.window.windowHandle(), Qt::Key_C, Qt::ControlModifier);
        VERIFY_CONTAINS(QApplication::clipboard()->text(), "52\t8\t8\t8\tpass\n");
        QTest::keyClick(faro.window.windowHandle(), Qt::Key_Space);
        QVERIFY(faro.session.playback().isPlaying());
        faro.choose("Zoom In");
        QVERIFY(faro.window.stage().viewport().zoom > 1);
        faro.choose("Copy Picture");
        QCOMPARE(QApplication::clipboard()->image().size(), view.size());
        faro.choose("Export");
        QCOMPARE(find<QComboBox>("View").currentText(), "Stage");
        click("Cancel");
        faro.choose("Present");
        QVERIFY(view.isVisible());
        faro.choose("History");
        QVERIFY(!view.isVisible() && !isAnyTablePlaying(faro));
    }

    void aRangeAddsNoSizeTwiceAndEveryRowIsCounted()
    {
        Driver faro;
        runBuiltInTable(faro);
        click("Copy");
        click("My Table");
        click("Paste");
        click("Range");
        click("Add Rows");
        AWAIT(visibleText().contains("7 of 7 passed; 46 more with no expected count"));
        VERIFY_CONTAINS(visibleText(), "were not added again: 4.");
        enter("Size", "52");
        QCOMPARE(rowsOf("My test table").size(), 53);
    }

    void aSecondExpectedCountIsAskedAbout()
    {
        Driver faro;
        faro.choose("My Test Table");
        const auto expect = [](const char* count) {
            fill("Size", "52");
            enter("Expected", count);
        };
        expect("");
        expect("7");
        AWAIT_EQUAL(rowsOf("My test table"), QStringList{"52 7 8 8 fail"});
        expect("9");
        VERIFY_CONTAINS(visibleText(), "first 7, and now 9");
        click("Keep the Old");
        AWAIT_EQUAL(rowsOf("My test table"), QStringList{"52 7 8 8 fail"});
        expect("8");
        click("Use the New");
        AWAIT_EQUAL(rowsOf("My test table"), QStringList{"52 8 8 8 pass"});
    }

    void aWrongExpectationFails()
    {
        Driver faro;
        faro.choose("My Test Table");
        QVERIFY(!find("Run Again").isEnabled());
        fill("Size", "26");
        enter("Expected", "4");
        AWAIT_EQUAL(rowsOf("My test table"), QStringList{"26 4 20 20 fail"});
        VERIFY_CONTAINS(visibleText(), "0 of 1 passed, 1 failed");
    }

    void rowsArePastedOpenedSortedRemovedAndSaved()
    {
        Driver faro;
        faro.choose("My Test Table");
        QApplication::clipboard()->setText("size\tcount\n100\t30\n");
        click("Paste");
        AWAIT_EQUAL(rowsOf("My test table"), QStringList{"100 30 30 30 pass"});
        click("Open");
        chooseFile(scratchFile("bad.csv", "8;3\nx;4\n"));
        AWAIT(visibleText().contains("Line 2"));
        click("Range");
        fill("First size", "20");
        enter("Last size", "22");
        AWAIT_EQUAL(rowsOf("My test table"),
                    (QStringList{"100 30 30 30 pass", "20 18 18", "22 6 6"}));

        auto& view = find<QTableView>("My test table");
        clickHeading(3);
        AWAIT_EQUAL(rowsOf("My test table").front(), "22 6 6");
        view.clearSelection();
        click("Remove");
        VERIFY_CONTAINS(visibleText(), "Select the rows");
        view.selectRow(1);
        click("Remove");
        AWAIT_EQUAL(rowsOf("My test table"), (QStringList{"22 6 6", "100 30 30 30 pass"}));
        click("Save as CSV");
        chooseFile(scratchPath("saved"));
        AWAIT_EQUAL(contentsOf(scratchPath("saved.csv")),
                    "size,expected,by_shuffling,by_formula,result\n22,,6,6,\n100,30,30,30,pass\n");
    }

    void onlyDeleteRemovesARowAndUndoBringsItBack()
    {
        Driver faro;
        faro.choose("My Test Table");
        enter("Size", "14");
        fill("Size", "26");
        enter("Expected", "20");
        const QStringList both{"14 12 12", "26 20 20 20 pass"};
        AWAIT_EQUAL(rowsOf("My test table"), both);
        const auto chooseSecondRow = [] {
            auto& table = find<QTableView>("My test table");
            table.setFocus();
            table.clearSelection();
            table.selectRow(1);
        };

        chooseSecondRow();
        faro.press(Qt::Key_D, Qt::ControlModifier);
        QVERIFY(find("Deck size").hasFocus());
        QCOMPARE(rowsOf("My test table"), both);

        for (const bool byKey : {true, false}) {
            chooseSecondRow();
            faro.press(Qt::Key_Delete);
            AWAIT_EQUAL(rowsOf("My test table"), both.first(1));
            byKey ? faro.press(Qt::Key_Z, Qt::ControlModifier) : click("Undo");
            AWAIT_EQUAL(rowsOf("My test table"), both);
        }
    }

    void aSortWhileCountingKeepsEveryRow()
    {
        Driver faro;
        faro.choose("My Test Table");
        enter("Size", "100");
        QApplication::clipboard()->setText("100000001..100020000");
        click("Paste");
        clickHeading(0);
        clickHeading(0);
        const QAbstractItemModel& model = *find<QTableView>("My test table").model();
        QCOMPARE(model.rowCount(), 20'001);
        QCOMPARE(model.index(20'000, 0).data().toString(), "100");
    }

    void resultsCarryTheirRoutine()
    {
        Driver faro;
        faro.choose("My Test Table");
        enter("Size", "52");
        AWAIT_EQUAL(rowsOf("My test table"), QStringList{"52 8 8"});
        click("Save as CSV");
        chooseFile(scratchPath("out.csv"));
        QCOMPARE(find<QLabel>("Routine of the table").text(), "for out-shuffles");
        enter("Routine", "in");
        QCOMPARE(find<QLabel>("Routine of the table").text(), "for in-shuffles");
        QVERIFY(rowsOf("My test table") != QStringList{"52 8 8"});
        AWAIT_EQUAL(rowsOf("My test table"), QStringList{"52 52 52"});

        faro.choose("Run Test Table");
        QTest::keyClick(&find<QTableView>("Test table"), Qt::Key_Return);
        VERIFY_CONTAINS(find<QLabel>("Note").text(),
                        "is now “out”, as in the table. Undo brings back “in”.");
    }

    void aTableThatLeavesItsColumnsOpenIsPreviewed()
    {
        Driver faro;
        faro.choose("My Test Table");
        QApplication::clipboard()->setText("a,b,c\n14,4,12\n");
        click("Paste");
        VERIFY_CONTAINS(visibleText(), "Which columns");
        pick("Sizes", "a");
        pick("Expected counts", "c");
        click("Add Rows");
        AWAIT_EQUAL(rowsOf("My test table"), QStringList{"14 12 12 12 pass"});
    }

    void aDiskThatFillsLeavesTheOldCsv()
    {
        NEEDS_UNIX();
        Driver faro;
        runBuiltInTable(faro);
        const QString path = scratchFile("old.csv", "old");
        click("Save as CSV");
        const FullDisk disk(100);
        chooseFile(path);
        VERIFY_CONTAINS(visibleText(), "The table was not written.");
        QCOMPARE(contentsOf(path), "old");
    }

    void aLongRunCanBeCancelled()
    {
        Driver faro;
        faro.choose("My Test Table");
        click("Range");
        fill("First size", "10^19");
        enter("Last size", "10^19+400000");
        AWAIT(visibleText().contains("Running…")
              && findWidget("Cancel", QWidget::staticMetaObject));
        click("Cancel");
        VERIFY_CONTAINS(visibleText(), "Not run");
    }
};

FARO_TEST(TestTableTab)
#include "test_table_tab.moc"
