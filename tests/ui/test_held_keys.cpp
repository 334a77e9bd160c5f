#include "window_driver.h"

#include <functional>

using namespace faro;
using namespace faro::test;

namespace {

/// Holds a key for three seconds, at the usual thirty repeats a second, and returns how many of
/// those changed what `read` returns.
int changesWhileHeld(Driver& faro, QKeyCombination keys, const std::function<QString()>& read)
{
    int changes = 0;
    for (int repeat = 0; repeat < 90; ++repeat) {
        const QString before = read();
        QTest::simulateEvent(faro.window.windowHandle(), true, keys.key(), keys.keyboardModifiers(),
                             {}, repeat > 0, 0);
        changes += read() != before ? 1 : 0;
        faro.pass(1.0 / 30, 1.0 / 30);
    }
    return changes;
}

QString stageWords()
{
    return find("Stage").accessibleDescription();
}

} // namespace

class TestHeldKeys : public WindowTest {
    Q_OBJECT

private Q_SLOTS:
    void cleanup() { clearStoredState(); }

    void thePictureChangesAtMostThreeTimesASecond_data()
    {
        QTest::addColumn<QString>("focus");
        QTest::addColumn<int>("key");
        QTest::newRow("Page Down") << "Stage" << int{Qt::Key_PageDown};
        QTest::newRow("Why?") << "Stage" << int{Qt::Key_F8};
        QTest::newRow("Compare") << "Stage" << int{Qt::Key_F9};
        QTest::newRow("the scrubber") << "Scrubber" << int{Qt::Key_Right};
        QTest::newRow("History") << "History" << int{Qt::Key_Down};
        QTest::newRow("Deck size") << "Deck size" << int{Qt::Key_Up};
        QTest::newRow("Enter on Next") << "Next" << int{Qt::Key_Return};
    }

    void thePictureChangesAtMostThreeTimesASecond()
    {
        QFETCH(QString, focus);
        QFETCH(int, key);
        Driver faro({.reducedMotion = true});
        enter("Deck size", "1020");
        find(focus).setFocus();
        const int changes = changesWhileHeld(faro, static_cast<Qt::Key>(key),
                                             [] { return stageWords() + Driver::count(); });
        QVERIFY2(changes >= 6 && changes <= 9, qPrintable(QString::number(changes)));
    }

    void aCursorStillMovesAtFullSpeed()
    {
        Driver faro;
        enter("Deck size", "100");
        QCOMPARE(changesWhileHeld(faro, Qt::Key_Right, stageWords), 90);
        fill("Routine", QString(100, 'O'));
        QCOMPARE(changesWhileHeld(faro, Qt::Key_Backspace, Driver::routine), 90);
    }
};

FARO_TEST(TestHeldKeys)
#include "test_held_keys.moc"
