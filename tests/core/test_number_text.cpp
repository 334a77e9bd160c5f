#include "support.h"

#include <faro/number_text.h>

using namespace faro;
using namespace faro::test;

class TestNumberText : public Test {
    Q_OBJECT

private Q_SLOTS:
    void spellings()
    {
        for (const char* spelling : {"1020", "1,020", "1.020", "1 020", "1_020", " +1020\n",
                                     "1\u202F020", "1020.00", "1.02e3"})
            QCOMPARE(parseSize(spelling), 1020U);
        QCOMPARE(parseSize("52.0"), 52U);
        QCOMPARE(parseSize("1e6"), 1'000'000U);
        QCOMPARE(parseSize("1.000.000"), 1'000'000U);
        QCOMPARE(parseSize("2^20"), 1'048'576U);
        QCOMPARE(parseSize("10^18"), parseSize("10¹⁸"));
        QCOMPARE(parseSize("2^64-2"), 18446744073709551614U);
    }

    void refusals_data()
    {
        QTest::addColumn<QString>("reason");
        QTest::newRow("52.000") << "52 or 52000";
        QTest::newRow("1.23457E+11") << "rounded";
        QTest::newRow("0") << "at least 2";
        QTest::newRow("1") << "at least 2";
        QTest::newRow("-4") << "negative";
        QTest::newRow("7.5") << "whole";
        QTest::newRow("abc") << "not a number";
        QTest::newRow("1,02,0") << "not a number";
        QTest::newRow(" ") << "needed";
        QTest::newRow("2^64-1") << "limit";
        QTest::newRow("9^999999999999") << "too large";
    }

    void refusals()
    {
        QFETCH(QString, reason);
        VERIFY_CONTAINS(refusalOf([] { parseSize(QTest::currentDataTag()); }), reason);
    }
};

FARO_TEST(TestNumberText)
#include "test_number_text.moc"
