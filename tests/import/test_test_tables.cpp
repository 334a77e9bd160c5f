#include "read_table.h"
#include "support.h"
#include "table_formats.h"

using namespace faro;
using namespace faro::test;

namespace {

/// "8:3 24", for a row that expects 3 and a row that expects nothing.
QString rowsIn(const QByteArray& file, const char* routine = "out", const QStringList& columns = {})
{
    QStringList rows;
    for (const TableRow& row : ui::readTable({file}, parseRoutine(routine), {.columns = columns}))
        rows << QString::number(row.size) + (row.expected ? ':' + text(*row.expected) : QString());
    return rows.join(' ');
}

} // namespace

/// The reader of users' test tables.
class TestTestTables : public Test {
    Q_OBJECT

private Q_SLOTS:
    void readsAsSpreadsheetsSave_data()
    {
        QTest::addColumn<QString>("file");
        QTest::newRow("clean") << "24,11\n1024,10\n";
        QTest::newRow("spaces") << "  24   11\r\n1024 10 note";
        QTest::newRow("semicolons")
            << "Term 2 results;;\r\n;;\r\nN;count;by\r\n24;11;Ana, Jo\r\n1.024;10,0;\r\n;;\r\n";
        QTest::newRow("tabs") << "size\tcount\r24\t11\r1 024\t10\r";
        QTest::newRow("quoted")
            << "\"Deck\nsize\",\"n\"\n\"24\",\"11\",\"a; \"\"b\"\"\nc\"\n\"1,024\",10.0\n";
        QTest::newRow("indented") << ",,\n,size,n\n,24,11\n,,,see me\n,2^10,10\n";
        QTest::newRow("numeric title") << "2026 homework\n24 11\n1024 10";
        QTest::newRow("other way round") << "Expected,Deck size\n11,24\n10,1024";
        QTest::newRow("fenced") << "```csv\n24,11\n1024,10\n```\n";
        QTest::newRow("colons") << "24 : 11\n1024: 10";
        QTest::newRow("Markdown") << "| count | size |\n| --- | --: |\n| 11 | 24 |\n| 10 | 1,024 |";
        QTest::newRow("a note with another separator") << "size,count,by\n24,11,3;4\n1024,10";
        QTest::newRow("a column of row numbers") << ",n,shuffles\n0,24,11\n1,1024,10";
        QTest::newRow("the routine's name") << "In,Deck size,Out\n20,24,11\n20,1024,10";
        QTest::newRow("names first") << "Pupil;Cards;Count\nAnn;24;11\nBo;1024;10";
        QTest::newRow("unknown headings") << "Größe,Anzahl\n24,11\n1024,10";
        QTest::newRow("a comma in the title") << "Shuffles, spring\n24 11\n1024 10";
        QTest::newRow("drawn") << "deck size    shuffle count\n-------------\n  24   11\n1024   10";
        QTest::newRow("mixed") << "sep=;\n24;11\n# checked\n1024 10";
    }

    void readsAsSpreadsheetsSave()
    {
        QFETCH(QString, file);
        const std::vector<TableRow> clean{{24, 11}, {1024, 10}};
        QVERIFY(ui::readTable({file.toUtf8()}) == clean);
    }

    void namesTheBadLine()
    {
        const auto refusal = [](const char* file) {
            return refusalOf([file] { ui::readTable({QByteArray(file)}); });
        };
        VERIFY_CONTAINS(refusal("size\n\n8,3\n2,048\n"),
                        "Line 4: “2,048” could be one number or two");
        VERIFY_CONTAINS(refusal("\"a\nb\"\n8,3\nten,6"), "Line 4: “ten”");
        VERIFY_CONTAINS(refusal("size,count\n,3\n52,8"), "Line 2: This row has no size");
        VERIFY_CONTAINS(refusal("#REF!\n52"), "Line 1");
        VERIFY_CONTAINS(refusal("24 cards: 11\n52,8"), "Line 1");
        VERIFY_CONTAINS(refusal("5x,8\n8,3"), "Line 1");
        VERIFY_CONTAINS(refusal("8,3\n,4"), "Line 2: This row has no size");
        VERIFY_CONTAINS(refusal("8,three"), "Line 1: “three”");
        VERIFY_CONTAINS(refusal("only a title"), "no rows");
    }

    void oneLineOfSeveralNumbersIsAListOfSizes()
    {
        QCOMPARE(rowsIn("6, 14, 54, 200\n"), "6 14 54 200");
        QCOMPARE(rowsIn("[6 14 54]"), "6 14 54");
        QCOMPARE(rowsIn("14, 12"), "14:12");
        QCOMPARE(rowsIn("size,count,year\n14,12,2026"), "14:12");
        for (const char* line : {"6, 14, 1,200", "6,14,1,200", "6 14 2,048"})
            VERIFY_CONTAINS(refusalOf([line] { rowsIn(line); }), "could be one number");
    }

    void pairsOnOneLineAreNotSizes()
    {
        for (const char* line : {"6 4, 14 12", "6, 4; 14, 12", "6 4\t14 12"})
            VERIFY_CONTAINS(refusalOf([line] { rowsIn(line); }), "two kinds of separator");
    }

    void asksAboutWordsAtEitherEnd()
    {
        const QByteArray file = "Week,3\n\ncount,size\n4,6\n12,14\n16,Total";
        VERIFY_CONTAINS(refusalOf([&] { rowsIn(file); }), "Line 3: “count” is unlike");
        VERIFY_CONTAINS(refusalOf([] { rowsIn("6,4\nx,12"); }), "“x” is not a number");
        QVERIFY(ui::readTable({file}, {}, {.lines = ui::LineRange{4, 5}})
                == (std::vector<TableRow>{{6, 4}, {14, 12}}));
    }

    void aRangeIsEverySizeAndOneCardIsADeck()
    {
        QCOMPARE(rowsIn("1..4\n9"), "1 2 3 4 9");
        QCOMPARE(rowsIn("1,1\n2,1"), "1:1 2:1");
        VERIFY_CONTAINS(refusalOf([] { rowsIn("8,3\n1,200"); }),
                        "Line 2: “1,200” could be one number");
        VERIFY_CONTAINS(refusalOf([] { rowsIn("2..4,1\n8,3"); }), "Line 1: A range");
        VERIFY_CONTAINS(refusalOf([] { rowsIn("2..2000000"); }), "1,000,000");
        VERIFY_CONTAINS(refusalOf([] { rowsIn("0"); }), "at least 2");
        QCOMPARE(ui::readSizes(u"8\r\n\r\n1,020\r4..5").size(), 4U);
        VERIFY_CONTAINS(refusalOf([] { ui::readSizes(u"8\n\nx"); }), "Line 3");
    }

    void severalColumnsOfCountsAreChosenByTheRoutineOrTheUser()
    {
        const QByteArray file = "Deck,Out,In\n14,12,4\n";
        QCOMPARE(rowsIn(file), "14:12");
        QCOMPARE(rowsIn(file, "in"), "14:4");
        QVERIFY_THROWS_EXCEPTION(ui::Question, rowsIn(file, "monge"));
        QCOMPARE(rowsIn(file, "monge", {"in"}), "14:4");
        QCOMPARE(rowsIn(file, "monge", {"2", "3"}), "12:4");
        QVERIFY_THROWS_EXCEPTION(ui::Question, rowsIn("a,b,c\n14,12,4\n"));
    }

    void aBadByteMattersOnlyInANumber()
    {
        QCOMPARE(rowsIn("Gr\xF6\xDF"
                        "e;Anzahl\n14;12\n"),
                 "14:12");
        VERIFY_CONTAINS(refusalOf([] {
                            rowsIn("1\xA0"
                                   "020;1018\n14;12\n");
                        }),
                        "Line 1");
    }

    void aLongFileThatIsNoTableIsRefusedEarly()
    {
        for (const char* line : {"words\n", "#\n", "8\n"})
            VERIFY_CONTAINS(refusalOf([line] { rowsIn(QByteArray(line).repeated(1'100'000)); }),
                            "too large");
    }

    void oneLongCountPadsNoOtherRow()
    {
        const std::vector<TableResult> results{{{8, Count(std::string(1500, '9'))}, 3, 3},
                                               {{8, 3}, 3, 3}};
        QVERIFY(ui::formatTable(results, ui::TableFormat::text).size() < 1700);
    }
};

FARO_TEST(TestTestTables)
#include "test_test_tables.moc"
