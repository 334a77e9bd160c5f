#include "window_driver.h"

#include <QAbstractItemModelTester>
#include <QClipboard>
#include <QHeaderView>
#include <QTableView>

using namespace faro;
using namespace faro::test;

namespace {

QStringList rowsOf(const QString& table)
{
    const QAbstractItemModel& model = *find<QTableView>(table).model();
    QStringList rows;
    for (int row = 0; row < model.rowCount(); ++row) {
        QStringList cells;
        for (int column = 0; column < model.columnCount(); ++column)
            cells << model.index(row, column).data().toString();
        rows << cells.join(' ').simplified();
    }
    return rows;
}

} // namespace

class TestTableDialog : public WindowTest {
    Q_OBJECT

private Q_SLOTS:
    void theMenuRunsSevenRows()
    {
        Driver faro;
        faro.choose("Run Test Table");
        auto& view = find<QTableView>("Test table");
        const QAbstractItemModelTester tester(view.model());
        QTRY_VERIFY(visibleText().contains("7 of 7 passed"));
        QCOMPARE(rowsOf("Test table"),
                 (QStringList{"8 3 3 3 pass", "24 11 11 11 pass", "52 8 8 8 pass",
                              "100 30 30 30 pass", "1020 1018 1018 1018 pass", "1024 10 10 10 pass",
                              "10000 300 300 300 pass"}));
        QTest::mouseClick(view.viewport(), Qt::LeftButton, {},
                          view.visualRect(view.model()->index(4, 0)).center());
        QCOMPARE(Driver::count(), "1018 shuffles restore the deck");
        click("Copy");
        QTRY_VERIFY(QApplication::clipboard()->text().contains("52\t8\t8\t8\tpass\n"));
    }

    void aWrongExpectationFails()
    {
        Driver faro;
        faro.choose("My Test Table");
        QVERIFY(!find("Run").isEnabled());
        fill("Size", "26");
        enter("Expected", "4");
        QTRY_COMPARE(rowsOf("My test table"), QStringList{"26 4 20 20 fail"});
        VERIFY_CONTAINS(visibleText(), "0 of 1 passed, 1 failed");
    }

    void rowsArePastedOpenedSortedRemovedAndSaved()
    {
        Driver faro;
        faro.choose("My Test Table");
        QApplication::clipboard()->setText("size\tcount\n100\t30\n");
        click("Paste");
        QTRY_COMPARE(rowsOf("My test table"), QStringList{"100 30 30 30 pass"});
        click("Open");
        chooseFile(scratchFile("bad.csv", "8;3\nx;4\n"));
        QTRY_VERIFY(visibleText().contains("Line 2"));
        click("Range");
        fill("From", "20");
        enter("To", "22");
        QTRY_COMPARE(rowsOf("My test table"),
                     (QStringList{"100 30 30 30 pass", "20 18 18", "22 6 6"}));

        auto& view = find<QTableView>("My test table");
        QHeaderView& header = *view.horizontalHeader();
        QTest::mouseClick(header.viewport(), Qt::LeftButton, {},
                          {header.sectionPosition(3) + 20, 5});
        QTRY_COMPARE(rowsOf("My test table").front(), "22 6 6");
        view.clearSelection();
        click("Remove");
        VERIFY_CONTAINS(visibleText(), "Select the rows");
        view.selectRow(1);
        click("Remove");
        QTRY_COMPARE(rowsOf("My test table"), (QStringList{"22 6 6", "100 30 30 30 pass"}));
        click("Save as CSV");
        chooseFile(scratchPath("saved"));
        QTRY_COMPARE(contentsOf(scratchPath("saved.csv")),
                     "size,expected,by_shuffling,by_formula,result\n22,,6,6,\n100,30,30,30,pass\n");
    }

    void aLongRunCanBeCancelled()
    {
        Driver faro;
        faro.choose("My Test Table");
        click("Range");
        fill("From", "10^19");
        enter("To", "10^19+400000");
        QTRY_VERIFY_WITH_TIMEOUT(visibleText().contains("Running…")
                                     && findWidget("Cancel", QWidget::staticMetaObject),
                                 60'000);
        click("Cancel");
        VERIFY_CONTAINS(visibleText(), "Not run");
    }
};

QTEST_MAIN(TestTableDialog)
#include "test_table_dialog.moc"
