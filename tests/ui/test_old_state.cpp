#include "card_sets.h"
#include "window_driver.h"

#include <QDirIterator>
#include <QLabel>

#include <optional>

using namespace faro;
using namespace faro::test;

namespace {

/// Each sample holds the folders of settings and data as that release left them. For 1.0 and 1.1,
/// two copies had run at once.
void installState(const QString& sample)
{
    const QDir folder(samplePath(sample));
    for (QDirIterator files(folder.path(), QDir::Files, QDirIterator::Subdirectories);
         files.hasNext();) {
        const QString path = files.next();
        scratchFile("stored/" + folder.relativeFilePath(path), contentsOf(path));
    }
}

QStringList numberedFiles()
{
    return QDir(storedPath({})).entryList({"[1-9]*"}, QDir::Files);
}

} // namespace

/// All that earlier releases stored opens whole.
class TestOldState : public WindowTest {
    Q_OBJECT

private Q_SLOTS:
    void cleanup() { clearStoredState(); }

    void theDocumentsAndGamesOfBothCopiesComeBack_data()
    {
        QTest::addColumn<QString>("sample");
        QTest::newRow("1.0") << "state-1.0";
        QTest::newRow("1.1") << "state-1.1";
    }

    void theDocumentsAndGamesOfBothCopiesComeBack()
    {
        QFETCH(QString, sample);
        installState(sample);
        const QStringList numbered = numberedFiles();
        std::optional<Driver> faro(std::in_place);
        QCOMPARE(Driver::order(), "Ann Bo Cy Di");
        QVERIFY(faro->session.view().numberFromZero);
        QCOMPARE(faro->session.plan().routine().text(), "reverse, out # mine");
        QVERIFY(faro->window.isWindowModified());
        VERIFY_CONTAINS(visibleText(), "left a document");
        click("Ask Next Time");
        VERIFY_CONTAINS(visibleText(), "left a game");
        click("Ask Next Time");
        VERIFY_CONTAINS(find<QLabel>("Note").text(), "A game of bingo is waiting, with 3 of 75");
        QCOMPARE(numberedFiles(), numbered);

        faro.emplace();
        click("Open It");
        click("Discard");
        QCOMPARE(faro->session.plan().routine().text(), "in, cut 2");
        click("Open It");
        QCOMPARE(faro->bingo.caller()->game().calls().size(), 2U);

        // The game that was under way has changed places with the second copy's.
        faro.emplace();
        VERIFY_CONTAINS(visibleText(), "3 of 75 balls have been called");
        click("Discard");
        QCOMPARE(faro->session.plan().routine().text(), "in, cut 2");
        QCOMPARE(numberedFiles().filter("table", Qt::CaseSensitive), numberedFiles());
    }

    void theListsStacksRowsAndSetsOfRelease11AreJoined()
    {
        installState("state-1.1");
        for (int run = 0; run < 2; ++run) {
            Driver faro;
            click("Ask Next Time");
            click("Ask Next Time");
            QStringList decks;
            for (const NamedDeck& named : *faro.session.myDecks().all())
                decks << QString::fromStdString(formatList(named.deck));
            decks.sort();
            QCOMPARE(decks, (QStringList{"Ann Bo Cy Di", "Eve Flo Gus", "KS QH 2D 7C"}));
            QCOMPARE(std::ranges::find(*faro.session.myDecks().all(), listed("KS QH 2D 7C"),
                                       &NamedDeck::deck)
                         ->name,
                     "Opener");
            QCOMPARE(faro.session.plan().marks, std::vector<Index>{1});

            faro.choose("My Test Table");
            AWAIT_EQUAL(rowsOf("My test table").size(), 2);
            QVERIFY(rowsOf("My test table")[0].startsWith("52 8")
                    && rowsOf("My test table")[1].startsWith("14"));
            QCOMPARE(ui::madeCardSets(75).size(), 2U);
            QCOMPARE(faro.bingo.caller()->cards()->count, 6U);
            QCOMPARE(faro.bingo.caller()->win(), BingoWin::twoLines);
        }
    }

    void allThatRelease20KeptComesBack()
    {
        installState("state-2.0");
        // The second run reads what the first has kept in the newest format.
        for (const bool isFirstRun : {true, false}) {
            Driver faro(ui::loadSettings());
            const ui::Scene expected{{.deck = labelled("Ann Bo Cy Di"),
                                      .steps = parseRoutine("reverse, out # mine"),
                                      .marks = {1},
                                      .wholeList = labelled("Ann Bo Cy Di Ed Flo")},
                                     {},
                                     {.hideAnswer = isFirstRun,
                                      .numberFromZero = true,
                                      .turtleAndHare = true,
                                      .edgeWord = "Class 7"}};
            QVERIFY(faro.session.scene() == expected);
            QVERIFY(faro.window.isWindowModified());
            QCOMPARE(faro.session.settings().colorScheme, ui::ColorScheme::dark);
            QCOMPARE(faro.session.myDecks().all()->at(0).name, "My deck");
            QVERIFY(faro.keptWork.readTableRows() == (std::vector<TableRow>{{14, {}}}));
            faro.session.setView(&ui::ViewOptions::hideAnswer, false);
            faro.choose("Bingo Caller");
            VERIFY_CONTAINS(visibleText(), "3 of 75 called. Cards 1 to 6 of set 825454.");
        }
        VERIFY_CONTAINS(contentsOf(storedPath("last.faro")), "\"version\": 3");
    }

    void aFileThatRelease10HadOpenIsNotTakenForChanged()
    {
        const QString path = scratchFile("old.faro", contentsOf(samplePath("labels-1.faro")));
        scratchFile("stored/data/faro/last.faro",
                    contentsOf(path).replace("\"format\"", R"("unsaved": false, "path": ")"
                                                               + path.toUtf8() + R"(", "format")"));
        Driver faro;
        QCOMPARE(faro.session.document().origin().path, path);
        QVERIFY(!faro.session.document().hasUnsavedWork());
    }

    void eachSampleOfASingleFileOpens()
    {
        scratchFile("stored/data/faro/table.json", contentsOf(samplePath("table-1.json")));
        scratchFile("stored/data/faro/card-sets.json", contentsOf(samplePath("card-sets-1.json")));
        Driver faro;
        QVERIFY(faro.keptWork.readTableRows() == (std::vector<TableRow>{{52, 52}, {14, {}}}));
        QCOMPARE(faro.bingo.caller()->cards()->seed, 482913U);
    }
};

FARO_TEST(TestOldState)
#include "test_old_state.moc"
