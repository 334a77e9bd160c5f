#include "faro_file.h"
#include "full_disk.h"
#include "window_driver.h"

#include <QClipboard>
#include <QLineEdit>
#include <QTableView>

using namespace faro;
using namespace faro::test;

namespace {

QString storedPath(const QString& name)
{
    return scratchPath("stored/data/faro/" + name);
}

QString shownRoutine()
{
    return find<QLineEdit>("Routine").text();
}

void pasteList(Driver& faro, const QString& list)
{
    QApplication::clipboard()->setText(list);
    faro.choose("Paste Cards");
    click("Use These Cards");
    AWAIT(!QApplication::activeModalWidget());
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

    void whatVersionOneStoredComesBack()
    {
        scratchFile("stored/data/faro/last.faro", contentsOf(samplePath("last-1.faro")));
        scratchFile("stored/data/faro/table.json", contentsOf(samplePath("table-1.json")));
        Driver faro;
        QCOMPARE(Driver::order(), "Ann Bo Cy Di");
        QCOMPARE(shownRoutine(), "in # mine");
        QVERIFY(faro.window.isWindowModified());
        faro.choose("My Test Table");
        AWAIT_EQUAL(rowsOf("My test table"), (QStringList{"52 52 52 52 pass", "14 4 4"}));
    }

    void aDamagedFileIsSetAsideAndNamed()
    {
        scratchFile("stored/data/faro/last.faro", "{ broken");
        const Driver faro;
        const QString keptAt = faro.autosave.problems().at(0).keptAt;
        QCOMPARE(contentsOf(keptAt), "{ broken");
        VERIFY_CONTAINS(visibleText(), keptAt);
    }

    void myListOutlastsWhateverReplacesIt_data()
    {
        QTest::addColumn<bool>("restart");
        for (const char* way : {"size", "example", "row", "Sizes"}) {
            QTest::addRow("%s, restart", way) << true;
            QTest::addRow("%s, New", way) << false;
        }
    }

    void myListOutlastsWhateverReplacesIt()
    {
        QFETCH(bool, restart);
        std::optional<Driver> faro(std::in_place);
        pasteList(*faro, "Ann, Bo, Cy");
        const QString way = QString(QTest::currentDataTag()).section(',', 0, 0);
        if (way == "size") {
            enter("Deck size", "52");
        } else if (way == "example") {
            faro->choose("Seven Riffles");
        } else if (way == "row") {
            faro->choose("Run Test Table");
            AWAIT(visibleText().contains("7 of 7"));
            QTest::keyClick(&find<QTableView>("Test table"), Qt::Key_Return);
        } else {
            faro->choose("Sizes Tab");
            AWAIT(find("Sizes").accessibleDescription().contains("scatter"));
            QWidget& chart = find("Sizes");
            for (int y = 0; y < chart.height() && faro->session.plan().deck.size() == 3; y += 5)
                QTest::mouseClick(&chart, Qt::LeftButton, {}, {chart.width() / 2, y});
        }
        AWAIT(faro->session.plan().deck.size() != 3);
        if (restart)
            faro.emplace();
        else
            faro->choose("New");
        QVERIFY(!isAsking());
        pick("Cards", "My list");
        click("Use These Cards");
        AWAIT_EQUAL(Driver::order(), "Ann Bo Cy");
    }

    void aListIsKeptUntilItIsSavedOrDropped()
    {
        std::optional<Driver> faro(std::in_place);
        for (const char* list : {"kept, list", "forgotten, list", "saved, list"})
            pasteList(*faro, list);
        faro->choose("Save");
        chooseFile(scratchPath("saved.faro"));
        faro->finishTasks();
        pick("Cards", "My list");
        pick("Kept lists", "Unsaved, 2 cards: forgotten");
        click("Forget");
        click("Cancel");
        pasteList(*faro, "discarded, list");
        faro->choose("New");
        click("Discard");
        faro.emplace();
        QVERIFY(faro->session.document().unsavedLists()
                == std::vector{Deck(std::vector<std::string>{"kept", "list"})});
    }

    void tryingSizesAndExamplesNeverAsks()
    {
        Driver faro;
        for (const char* item : {"Four Aces to the Dealer of Four", "Mnemonica from a New Deck",
                                 "New", "Seven Riffles", "Quit"}) {
            enter("Deck size", "54");
            faro.choose(item);
            faro.finishTasks();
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

    void quitAsksWhileAutosaveIsFailing()
    {
        NEEDS_UNIX();
        Driver faro;
        pasteList(faro, manyNames(1000));
        QVERIFY(!faro.autosave.flush());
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

    void autosaveWritesNothingTooLargeToReopen()
    {
        ui::Document document;
        ui::Autosave autosave(document);
        document.setRoutine(parseRoutine("in, cut 3"), {});
        QVERIFY(!autosave.flush());
        // JSON doubles each quotation mark.
        document.setDeck(deckOfNames(170'000, std::string(200, '"')), {});
        const std::exception_ptr failure = autosave.flush();
        QVERIFY(failure);
        VERIFY_CONTAINS(failureOf([&] { std::rethrow_exception(failure); }), "64 MiB");
        QCOMPARE(ui::decodePlan(contentsOf(storedPath("last.faro")).toStdString()).deck.size(), 8U);
    }

    void aSecondCopysWorkIsOffered()
    {
        {
            std::array<ui::Document, 2> documents;
            std::array copies{ui::Autosave(documents[0]), ui::Autosave(documents[1])};
            documents[0].setRoutine(parseRoutine("in, cut 1"), {});
            documents[1].setRoutine(parseRoutine("in, cut 2"), {});
            QVERIFY(!copies[0].flush() && !copies[1].flush());
        }
        std::optional<Driver> faro(std::in_place);
        click("Ask Next Time");
        faro.emplace();
        QStringList seen{QString::fromStdString(faro->session.plan().routine.text())};
        click("Open It");
        click("Discard");
        seen << shownRoutine();
        seen.sort();
        QCOMPARE(seen, (QStringList{"in, cut 1", "in, cut 2"}));
        faro.emplace();
        QVERIFY(!isAsking());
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
        scratchFile("stored/data/faro/last.faro", contentsOf(samplePath("last-1.faro")));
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
            document.reorder(deck(edit), {});
        QUndoStack& history = document.undoStack();
        const auto fitting = static_cast<int>(ui::undoBytes / deck(8).bytes());
        QVERIFY(fitting < 8);
        QCOMPARE(history.count(), fitting);
        history.setIndex(0);
        QVERIFY(document.plan().deck == deck(8 - fitting));
    }
};

QTEST_MAIN(TestKeptWork)
#include "test_kept_work.moc"
