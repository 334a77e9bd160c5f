#include "tabs/sizes_figure.h"
#include "views/figure_view.h"
#include "views/session_frame.h"
#include "window_driver.h"

#include <QPlainTextEdit>
#include <QTextBrowser>

using namespace faro;
using namespace faro::test;

class TestTabs : public WindowTest {
    Q_OBJECT

private Q_SLOTS:
    void cleanup() { clearStoredState(); }

    void whyThreeHundred()
    {
        Driver faro;
        faro.choose("Cycles Tab");
        enter("Deck size", "10000");
        const QString why = find<QTextBrowser>("Why").toPlainText();
        for (const char* part :
             {"Why 300?", "9999 = 3² × 11 × 101", "least common multiple of 6, 10 and 100"})
            VERIFY_CONTAINS(why, part);
        VERIFY_CONTAINS(find<QPlainTextEdit>("List of cycles").toPlainText(), "300 long: (2 3 5 ");
        enter("Deck size", "10^18");
        VERIFY_CONTAINS(find<QTextBrowser>("Why").toPlainText(), "Why 9,746,383,860?");
    }

    void theFollowedCardIsTheExample()
    {
        Driver faro;
        faro.choose("Cycles Tab");
        enter("Deck size", "52");
        faro.choose("Follow a Card");
        enter("Card", "18");
        const QString why = find<QTextBrowser>("Why").toPlainText();
        VERIFY_CONTAINS(why, "17 → 34 → 17: home after 2 shuffles");
        VERIFY_CONTAINS(why, "this count: 18 · 86 · 256.");
        QTest::keyClick(&find("Why"), Qt::Key_Tab);
        QTest::keyClick(&find("Why"), Qt::Key_Return);
        QCOMPARE(faro.session.plan().deck.size(), 18U);
    }

    void choosingACycleLightsItsCards()
    {
        Driver faro;
        faro.choose("Cycles Tab");
        auto& list = find<QPlainTextEdit>("List of cycles");
        VERIFY_CONTAINS(list.toPlainText(), "(1)\n(2 3 5)\n(4 7 6)\n(8)");
        const QImage before = find("Stage").grab().toImage();
        QTest::keyClick(&list, Qt::Key_Down);
        const ui::Frame frame = ui::frameOf(faro.session);
        QVERIFY(!frame.dims(1) && !frame.dims(4) && frame.dims(3));
        QVERIFY(find("Stage").grab().toImage() != before);
        click("Number from 0");
        QTRY_VERIFY(list.toPlainText().contains("(0)\n(1 2 4)"));
    }

    void aClickOnASizeOpensIt()
    {
        Driver faro;
        faro.choose("Sizes Tab");
        auto& view = find<ui::FigureView>("Sizes");
        QTRY_VERIFY_WITH_TIMEOUT(view.accessibleDescription().contains("8 cards: 3 out-shuffles"),
                                 60'000);
        ui::Frame other = ui::frameOf(faro.session);
        other.deck = Deck(54);
        QTest::mouseClick(&view, Qt::LeftButton, {},
                          ui::SizesFigure().locateFollowed(other, view.viewport())->toPoint());
        QCOMPARE(Driver::count(), "52 shuffles restore the deck");
        for (int presses = 0; presses < 40; ++presses)
            QTest::keyClick(&view, Qt::Key_Minus);
        QCOMPARE(view.viewport().zoom, 1);
    }
};

QTEST_MAIN(TestTabs)
#include "test_tabs.moc"
