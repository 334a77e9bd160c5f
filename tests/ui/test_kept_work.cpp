#include "faro_file.h"
#include "full_disk.h"
#include "window_driver.h"

#include <QDirIterator>
#include <QLineEdit>

using namespace faro;
using namespace faro::test;

namespace {

QString shownRoutine()
{
    return find<QLineEdit>("Routine").text();
}

Deck deckOfNames(int count, const std::string& name)
{
    std::vector<std::string> names(static_cast<std::size_t>(count), name);
    return Deck(std::move(names));
}

} // namespace

/// What Faro keeps between runs without being asked.
class TestKeptWork : public WindowTest {
    Q_OBJECT

private Q_SLOTS:
    void cleanup() { clearStoredState(); }

    void unsavedWorkIsOnDiskWithoutAQuit()
    {
        std::optional<Driver> faro(std::in_place);
        enter("Routine", "in, cut 3");
        AWAIT(contentsOf(storedPath("last.faro")).contains("in, cut 3"));
        faro.emplace();
        QCOMPARE(shownRoutine(), "in, cut 3");
        QVERIFY(faro->window.isWindowModified());
    }

    void aDamagedFileIsSetAsideAndNamed()
    {
        scratchFile("stored/data/faro/last.faro", "{ broken");
        const Driver faro;
        const QString keptAt = storedPath("last.faro.unread");
        QCOMPARE(contentsOf(keptAt), "{ broken");
        VERIFY_CONTAINS(visibleText(), keptAt);
    }

    void tryingSizesAndExamplesNeverAsks()
    {
        Driver faro;
        for (const char* item :
             {"Four Aces to the Dealer of Four", "Mnemonica from a European Deck", "New",
              "Seven riffles", "Quit"}) {
            enter("Deck size", "54");
            faro.choose(item);
            QVERIFY2(!isAsking(), item);
        }
        AWAIT(!faro.window.isVisible());
    }

    void quitKeepsWhatIsStillBeingTyped()
    {
        std::optional<Driver> faro(std::in_place);
        fill("Routine", "in, cut");
        faro->choose("Quit");
        VERIFY_CONTAINS(visibleText(), "The routine that you typed cannot be read.");
        click("Cancel");
        fill("Routine", "in, cut 3");
        faro->choose("Quit");
        AWAIT(!faro->window.isVisible());
        faro.emplace();
        QCOMPARE(shownRoutine(), "in, cut 3");
    }

    void quitAsksWhileTheDocumentCannotBeKept()
    {
        NEEDS_UNIX();
        Driver faro;
        faro.pasteList(manyNames(1000));
        QVERIFY(!faro.keptWork.flushDocument());
        const QByteArray whole = contentsOf(storedPath("last.faro"));
        {
            const FullDisk disk(whole.size() / 2);
            enter("Routine", "in, cut 3");
            AWAIT(visibleText().contains("Your work is not being kept"));
            faro.choose("Quit");
            VERIFY_CONTAINS(visibleText(), "some of your work will be lost");
            QCOMPARE(contentsOf(storedPath("last.faro")), whole);
        }
        QVERIFY(faro.window.isVisible());
        click("Save");
        chooseFile(scratchPath("rescued.faro"));
        AWAIT(!faro.window.isVisible());
        VERIFY_CONTAINS(contentsOf(scratchPath("rescued.faro")), "in, cut 3");
    }

    void nothingTooLargeToReopenIsKept()
    {
        ui::Session session;
        ui::KeptWork kept(session);
        session.document().setRoutine(parseRoutine("in, cut 3"), {});
        QVERIFY(!kept.flushDocument());
        // JSON doubles each quotation mark.
        session.document().setDeck(deckOfNames(170'000, std::string(200, '"')), {});
        const std::exception_ptr failure = kept.flushDocument();
        QVERIFY(failure);
        VERIFY_CONTAINS(failureOf([&] { std::rethrow_exception(failure); }), "64 MiB");
        QCOMPARE(decodePlan(contentsOf(storedPath("last.faro")).toStdString()).deck.size(), 8U);
    }

    void aSecondCopyActsAsAnyEditorDoes()
    {
        std::optional<Driver> first(std::in_place);
        first->window.hide();
        first->session.document().setRoutine(parseRoutine("in, cut 1"), {});
        first->bingo.caller()->call();
        QVERIFY(!first->keptWork.flushDocument());

        Driver second;
        QVERIFY(second.session.plan() == ui::Plan{});
        second.choose("Bingo Caller");
        VERIFY_CONTAINS(visibleText(), "Bingo is open in the first window");
        click("OK");
        enter("Routine", "in, cut 2");
        second.choose("My Test Table");
        enter("Size", "14");
        second.choose("Quit");
        VERIFY_CONTAINS(visibleText(), "Save the present");
        click("Discard");
        VERIFY_CONTAINS(visibleText(), "Only the first window of Faro keeps the rows");
        click("Cancel");

        first.reset();
        second.choose("Bingo Caller");
        VERIFY_CONTAINS(visibleText(), "1 of 75 called");
        VERIFY_CONTAINS(contentsOf(storedPath("last.faro")), "in, cut 1");
        QCOMPARE(QDir(storedPath({})).entryList({"2-*", "table.json"}), QStringList());
    }

    void eachCopyStoresOnlyTheSettingsThatItChanged()
    {
        Driver first;
        Driver second;
        second.window.hide();
        first.choose("Reduce Motion");
        first.choose("Save");
        chooseFile(scratchPath("first.faro"));
        second.window.show();
        second.choose("Dark-to-Light Colours");
        second.choose("Save");
        chooseFile(scratchPath("second.faro"));
        second.choose("Quit");
        AWAIT(!second.window.isVisible());

        const ui::Settings stored = ui::loadSettings();
        QVERIFY(stored.reducedMotion && stored.lightnessRamp);
        QCOMPARE(stored.recentFiles,
                 (QStringList{scratchPath("second.faro"), scratchPath("first.faro")}));
    }

    void onlyTheUserCanReadWhatIsKept()
    {
        NEEDS_UNIX();
        const QString old = scratchFile("stored/data/faro/last.faro.unread", "names");
        QFile::setPermissions(old, QFile::permissions(old) | QFile::ReadOther);
        Driver faro(ui::loadSettings());
        faro.pasteList("Ann, Bo, Cy");
        faro.choose("Save");
        chooseFile(scratchPath("mine.faro"));
        faro.bingo.caller()->call();
        QVERIFY(!faro.keptWork.flushDocument());

        constexpr QFile::Permissions others =
            QFile::ReadGroup | QFile::ExeGroup | QFile::ReadOther | QFile::ExeOther;
        int checked = 0;
        for (QDirIterator entries(scratchPath("stored"), QDir::AllEntries | QDir::NoDotAndDotDot,
                                  QDirIterator::Subdirectories);
             entries.hasNext();) {
            if (const QString path = entries.next(); path.contains("/faro")) {
                QVERIFY2(!(QFile::permissions(path) & others), qPrintable(path));
                ++checked;
            }
        }
        QVERIFY(checked >= 8);
        QCOMPARE(QFile::permissions(scratchPath("mine.faro")),
                 QFile::permissions(scratchFile("usual", {})));
    }

    void aLockThatNobodyHoldsHidesNothing_data()
    {
        QTest::addColumn<QByteArray>("lock");
        QTest::newRow("empty") << QByteArray();
        QTest::newRow("another machine's") << QByteArray("1\nfaro\nelsewhere\nmachine\nboot\n");
    }

    void aLockThatNobodyHoldsHidesNothing()
    {
        QFETCH(QByteArray, lock);
        scratchFile("stored/data/faro/last.faro",
                    contentsOf(samplePath("state-1.0/data/faro/last.faro")));
        scratchFile("stored/data/faro/last.faro.lock", lock);
        const Driver faro;
        QCOMPARE(Driver::order(), "Ann Bo Cy Di");
    }

    void myTableComesBack()
    {
        std::optional<Driver> faro(std::in_place);
        faro->choose("My Test Table");
        fill("Size", "26");
        enter("Expected", "4");
        enter("Size", "14");
        faro->choose("Quit");
        AWAIT(!faro->window.isVisible());
        faro.emplace();
        faro->choose("My Test Table");
        AWAIT_EQUAL(rowsOf("My test table"), (QStringList{"26 4 20 20 fail", "14 12 12"}));
    }

    void theUndoHistoryIsBoundedByItsSize()
    {
        ui::Document document;
        const auto deck = [](int edit) {
            return deckOfNames(100'000 + edit, std::string(190, 'x'));
        };
        for (int edit = 0; edit < 9; ++edit)
            document.setDeck(deck(edit), {});
        QUndoStack& history = document.undoStack();
        const auto fitting = static_cast<int>(ui::undoBytes / deck(8).bytes());
        QVERIFY(fitting < 8);
        QCOMPARE(history.count(), fitting);
        history.setIndex(0);
        QVERIFY(document.plan().deck == deck(8 - fitting));
    }
};

FARO_TEST(TestKeptWork)
#include "test_kept_work.moc"
