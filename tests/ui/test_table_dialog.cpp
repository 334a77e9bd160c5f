#include "full_disk.h"
#include "window_driver.h"

#include <QAbstractItemModelTester>
#include <QClipboard>
#include <QHeaderView>
#include <QLabel>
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

} // namespace

class TestTableDialog : public WindowTest {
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
        const auto wayHome = view.model()->index(0, 5).data(Qt::DecorationRole).value<QImage>();
        QCOMPARE(wayHome.pixel(20, 1), wayHome.pixel(20, wayHome.height() - 1));
        QVERIFY(wayHome.pixel(20, 1) != wayHome.pixel(20, 8));
        QTest::mouseClick(view.viewport(), Qt::LeftButton, {},
                          view.visualRect(view.model()->index(4, 0)).center());
        QCOMPARE(Driver::count(), "1018 shuffles restore the deck");
        click("Copy");
        AWAIT(QApplication::clipboard()->text().contains("52\t8\t8\t8\tpass\n"));
    }

    void aWrongExpectationFails()
    {
        Driver faro;
        faro.choose("My Test Table");
        QVERIFY(!find("Run").isEnabled());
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
        fill("From", "20");
        enter("To", "22");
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

    void aSortWhileCountingKeepsEveryRow()
    {
        Driver faro;
        faro.choose("My Test Table");
        enter("Size", "100");
        QApplication::clipboard()->setText(QString("8\n").repeated(20'000));
        click("Paste");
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
        QCOMPARE(find<QLabel>("Routine of the table").text(), "Routine: out");
        enter("Routine", "in");
        QCOMPARE(find<QLabel>("Routine of the table").text(), "Routine: in");
        QVERIFY(rowsOf("My test table") != QStringList{"52 8 8"});
        AWAIT_EQUAL(rowsOf("My test table"), QStringList{"52 52 52"});

        faro.choose("Run Test Table");
        QTest::keyClick(&find<QTableView>("Test table"), Qt::Key_Return);
        VERIFY_CONTAINS(find<QLabel>("Note").text(),
                        "is now “out”, as in this table. Undo brings back “in”.");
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
        faro.choose("Run Test Table");
        AWAIT(visibleText().contains("7 of 7 passed"));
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
        fill("From", "10^19");
        enter("To", "10^19+400000");
        AWAIT(visibleText().contains("Running…")
              && findWidget("Cancel", QWidget::staticMetaObject));
        click("Cancel");
        VERIFY_CONTAINS(visibleText(), "Not run");
    }
};

FARO_TEST(TestTableDialog)
#include "test_table_dialog.moc"
