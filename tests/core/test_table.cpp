#include "support.h"

#include <faro/table_text.h>

using namespace faro;
using namespace faro::test;

class TestTable : public Test {
    Q_OBJECT

private Q_SLOTS:
    void builtInRowsPassBothWays()
    {
        QStringList counts;
        for (const TableResult& result : runTable(builtInTable())) {
            QCOMPARE(result.verdict(), Verdict::pass);
            counts << QString::number(*result.byShuffling);
        }
        QCOMPARE(counts.join(' '), "3 11 8 30 1018 10 300");
    }

    void verdicts()
    {
        const auto results = runTable(std::vector<TableRow>{
            {26, 4}, {26, {}}, {1'000'000'000'000'000'000, toCount(9746383860)}});
        QCOMPARE(results[0].verdict(), Verdict::fail);
        QCOMPARE(results[1].verdict(), Verdict::none);
        QCOMPARE(results[2].verdict(), Verdict::pass);
        QVERIFY(!results[2].byShuffling);
        QCOMPARE((TableResult{{8, {}}, 4, 3}).verdict(), Verdict::fail);
    }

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
        QTest::newRow("mixed") << "sep=;\n24;11\n# checked\n1024 10";
    }

    void readsAsSpreadsheetsSave()
    {
        QFETCH(QString, file);
        const std::vector<TableRow> clean{{24, 11}, {1024, 10}};
        QVERIFY(parseTable(file.toStdString()) == clean);
    }

    void namesTheBadLine()
    {
        const auto refusal = [](const char* file) {
            return refusalOf([file] { parseTable(file); });
        };
        VERIFY_CONTAINS(refusal("size\n\n8,3\n2,048\n"), "Line 4: “048” has a leading zero");
        VERIFY_CONTAINS(refusal("\"a\nb\"\n8,3\nten,6"), "Line 4: “ten”");
        VERIFY_CONTAINS(refusal("size,count\n,3\n52,8"), "Line 2: This row has no size");
        VERIFY_CONTAINS(refusal("#REF!\n52"), "Line 1");
        VERIFY_CONTAINS(refusal("24 cards: 11\n52,8"), "Line 1");
        VERIFY_CONTAINS(refusal("5x,8\n8,3"), "Line 1");
        VERIFY_CONTAINS(refusal("8,3\n,4"), "Line 2: This row has no size");
        VERIFY_CONTAINS(refusal("8,three"), "Line 1: “three”");
        VERIFY_CONTAINS(refusal("only a title"), "no rows");
    }

    void aLongFileThatIsNoTableIsRefusedEarly()
    {
        for (const char* line : {"words\n", "#\n"}) {
            const std::string file = QByteArray(line).repeated(1'100'000).toStdString();
            VERIFY_CONTAINS(refusalOf([&file] { parseTable(file); }),
                            "Line 1000002: Too many lines");
        }
    }

    void ranges()
    {
        QVERIFY(tableOfRange({4, 9, 2}) == (std::vector<TableRow>{{4, {}}, {6, {}}, {8, {}}}));
        VERIFY_CONTAINS(refusalOf([] { tableOfRange({2, UINT64_MAX - 1, 1}); }), "1,000,000");
        VERIFY_CONTAINS(refusalOf([] { tableOfRange({9, 4, 2}); }), "before it starts");
    }
};

QTEST_GUILESS_MAIN(TestTable)
#include "test_table.moc"
