#include "window_driver.h"

#include <QComboBox>
#include <QLineEdit>
#include <QMenu>
#include <QMenuBar>
#include <QRegularExpression>
#include <QSet>

using namespace faro;
using namespace faro::test;

namespace {

QList<QAction*> entriesOf(const QWidget& menu)
{
    QList<QAction*> entries = menu.actions();
    entries.removeIf([](const QAction* entry) { return entry->isSeparator(); });
    return entries;
}

/// Lists each item as the manual names it, such as "View ▸ Compare".
QStringList pathsIn(const QWidget& menu)
{
    QStringList paths;
    for (const QAction* entry : entriesOf(menu)) {
        paths << entry->iconText().remove(u'…');
        const QString parent = paths.last();
        for (const QString& path : entry->menu() ? pathsIn(*entry->menu()) : QStringList())
            paths << parent + " ▸ " + path;
    }
    return paths;
}

class TestMenus : public WindowTest {
    Q_OBJECT

private Q_SLOTS:
    void cleanup() { clearStoredState(); }

    void everyMenuIsShortAndNoLetterOrKeyIsTakenTwice()
    {
        Driver faro;
        faro.choose("Steps");
        QList<QAction*> actions = faro.window.actions() + faro.window.panes().actions();
        for (const QMenu* menu : faro.window.findChildren<QMenu*>()) {
            const QList<QAction*> entries = entriesOf(*menu);
            QVERIFY2(entries.size() <= 12, qPrintable(menu->title()));
            QSet<QKeySequence> letters;
            for (const QAction* entry : entries) {
                const QKeySequence letter = QKeySequence::mnemonic(entry->text());
                QVERIFY2(letter.isEmpty() || !letters.contains(letter), qPrintable(entry->text()));
                letters << letter;
            }
            actions << entries;
        }
        QSet<QKeySequence> taken;
        for (const QAction* action : actions) {
            // F5 is Shuffle's key until a lesson opens.
            if (action->text() == "Present, in a lesson" && !action->isEnabled())
                continue;
            for (const QKeySequence& key : action->shortcuts()) {
                QVERIFY2(!taken.contains(key), qPrintable(key.toString()));
                taken << key;
            }
        }
        QVERIFY(taken.size() > 40);
    }

    void everyItemThatTheManualNamesIsThere()
    {
        Driver faro;
        const QStringList paths = pathsIn(*faro.window.menuBar());
        const QRegularExpression named(R"(\*\*(\w+ ▸ [^*]+)\*\*)");
        int found = 0;
        for (const QFileInfo& page : manualPages()) {
            const QString text = QString(contentsOf(page.filePath())).simplified();
            for (auto matches = named.globalMatch(text); matches.hasNext(); ++found) {
                const QString path = matches.next().captured(1);
                QVERIFY2(paths.contains(path), qPrintable(page.fileName() + ": " + path));
            }
        }
        QVERIFY(found > 20);
    }

    void theSheetsHaveItemsOfTheirOwn()
    {
        Driver faro;
        for (const QString sheet : {"Worksheet", "Crib Sheet"}) {
            faro.choose("Print a " + sheet);
            QCOMPARE(find<QComboBox>("What").currentText().toLower(), sheet.toLower());
            click("Cancel");
        }
    }

    void theControlsKeepTheirKeys()
    {
        Driver faro;
        faro.press(Qt::Key_R, Qt::ControlModifier);
        QVERIFY(find("Moves").hasFocus());
        faro.press(Qt::Key_D, Qt::ControlModifier);
        QVERIFY(find<QLineEdit>("Deck size").hasFocus());
        faro.press(Qt::Key_PageDown);
        QCOMPARE(Driver::order(), "1 5 2 6 3 7 4 8");
        faro.press(Qt::Key_End, Qt::AltModifier);
        faro.press(Qt::Key_PageUp);
        QCOMPARE(Driver::order(), "1 3 5 7 2 4 6 8");
        faro.press(Qt::Key_F8);
        QVERIFY(faro.session.view().why);
        faro.press(Qt::Key_F8);
        QVERIFY(!faro.session.view().why);

        faro.choose("Mouse and Keys");
        for (const char* key : {"F6", "F8", "Ctrl+D", "Ctrl+R", "Ctrl+W", "Ctrl+1"})
            VERIFY_CONTAINS(visibleText(), key);
        const QSize size = QApplication::activeModalWidget()->sizeHint();
        QVERIFY(size.width() <= 800 && size.height() <= 570);
    }
};

} // namespace

FARO_TEST(TestMenus)
#include "test_menus.moc"
