#include "dialogs/list_dialog.h"
#include "table/table_import.h"
#include "text_decoding.h"
#include "window_driver.h"

#include <QComboBox>
#include <QPlainTextEdit>
#include <QSpinBox>

using namespace faro;
using namespace faro::test;

/// The questions that the window asks about a file, and their answers.
class TestPreview : public WindowTest {
    Q_OBJECT

    void preview(QWidget& window, const ui::Source& source)
    {
        m_used.clear();
        auto* dialog = new ui::ListDialog(&window, "List", {}, "Use", [this](const Deck& deck) {
            m_used = QString::fromStdString(formatList(deck));
        });
        dialog->setList(source);
        dialog->open();
    }

    QString m_used;

private Q_SLOTS:
    void aTotalIsLeftOutOnlyOnceTheUserAgrees()
    {
        Driver faro;
        preview(faro.window, {QByteArray("name,age\nEve,9\nFlo,7\nSum,16\n"), "a.csv"});
        QTRY_VERIFY(visibleText().contains("“Sum” is unlike"));
        QCOMPARE(find<QSpinBox>("First line").value(), 2);
        QCOMPARE(find<QSpinBox>("Last line").value(), 3);
        QCOMPARE(find<QSpinBox>("Last line").window()->focusWidget(), &find<QSpinBox>("Last line"));
        QTest::keyClick(&find<QSpinBox>("Last line"), Qt::Key_Return);
        QTRY_COMPARE(m_used, "Eve Flo");
    }

    void theLinesOfAnyFileCanBeChosen()
    {
        Driver faro;
        preview(faro.window, {QByteArray("Choir\nEve\nFlo\nBye\n"), "a.txt"});
        QTRY_VERIFY(visibleText().contains("Read as 4 labels"));
        QTest::keyClick(&find<QSpinBox>("First line"), Qt::Key_Up);
        QTest::keyClick(&find<QSpinBox>("Last line"), Qt::Key_Down);
        click("Use");
        QTRY_COMPARE(m_used, "Eve Flo");
    }

    void aQuestionAboutATitleHasNoAnswerYet()
    {
        Driver faro;
        preview(faro.window, {QByteArray("XYZ\n7H\nKC\n"), "a.txt"});
        QTRY_VERIFY(visibleText().contains("a title, or an item"));
        QCOMPARE(find<QComboBox>("First row").currentIndex(), -1);
        pick("First row", "A header or a title, to be left out");
        click("Use");
        QTRY_COMPARE(m_used, "7H KC");
    }

    void anEditForgetsTheLines()
    {
        Driver faro;
        preview(faro.window, {QString("Choir\n1. Eve\n2. Flo")});
        QTRY_VERIFY(visibleText().contains("“Choir” is unlike"));
        click("Read These Lines");
        QTRY_VERIFY(visibleText().contains("Eve · Flo"));
        QTest::keyClicks(&find<QPlainTextEdit>("List"), "Gus Hal");
        click("Use");
        QTRY_COMPARE(m_used, "Gus Hal");
    }

    void aTestTableAsksForItsLines()
    {
        Driver faro;
        std::vector<TableRow> added;
        ui::importTable(&faro.window, {QByteArray("size,count\n6,4\n14,12\nTotal,16\n")}, {},
                        [&added](const std::vector<TableRow>& rows) { added = rows; });
        QVERIFY(added.empty());
        click("Add Rows");
        QVERIFY(added == (std::vector<TableRow>{{6, 4}, {14, 12}}));
    }

    void koreanIsReadAsWindowsWritesIt()
    {
        if (!ui::isKnownEncoding("windows-949"))
            QSKIP("This Qt was built without ICU.");
        Driver faro;
        preview(faro.window, {QByteArray("\x8C\x63\xB9\xE6\n\xB0\xA1\n"), "a.txt"});
        QTRY_VERIFY(visibleText().contains("not UTF-8"));
        pick("Encoding", "Korean (windows-949)");
        click("Use");
        QTRY_COMPARE(m_used, "똠방 가");
    }

    void aLabelCannotTurnItsNeighboursRound()
    {
        Driver faro;
        const QString turned = QChar(0x202E) + QString("Eve");
        preview(faro.window, {turned + ", Flo"});
        QTRY_VERIFY(visibleText().contains(QChar(0x2068) + turned + QChar(0x2069) + " · Flo"));
    }
};

FARO_TEST(TestPreview)
#include "test_preview.moc"
