#include "faro_file.h"
#include "full_disk.h"
#include "window_driver.h"

#include <QJsonDocument>
#include <QLineEdit>
#include <QProcess>

using namespace faro;
using namespace faro::test;

namespace {

ui::Plan planIn(const QString& path)
{
    return decodePlan(contentsOf(path).toStdString());
}

/// Writes a .faro file of `count` names, and opens it.
QString openNames(Driver& faro, int count)
{
    std::vector<std::string> names;
    for (const QByteArray& name : manyNames(count).trimmed().split('\n'))
        names.push_back(name.toStdString());
    const QString path = scratchFile("names.faro", encodePlan({Deck(std::move(names))}));
    faro.window.files().open(path);
    return path;
}

void pressControl(Driver& faro, Qt::Key key)
{
    faro.window.activateWindow();
    QVERIFY(QTest::qWaitForWindowActive(&faro.window));
    QTest::keyClick(faro.window.windowHandle(), key, Qt::ControlModifier);
}

} // namespace

/// New, Open and Save.
class TestSaving : public WindowTest {
    Q_OBJECT

private Q_SLOTS:
    void cleanup() { clearStoredState(); }

    void filesAreSavedAndOpened()
    {
        Driver faro;
        enter("Deck size", "52");
        faro.choose("New");
        QVERIFY(!isAsking());
        enter("Routine", "(in cut 2)*2 # mine");
        faro.choose("New");
        QVERIFY(isAsking());
        click("Save");
        chooseFile(scratchPath("trick"));
        AWAIT_EQUAL(Driver::count(), "3 shuffles restore the deck");
        QApplication::processEvents();
        faro.choose(scratchPath("trick.faro"));
        AWAIT_EQUAL(Driver::routine(), "(in cut 2)*2 # mine");
        QCOMPARE(faro.window.windowTitle(), "trick.faro[*] – Faro");
    }

    void aBadFileIsRefusedAndTheDocumentStays_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        const QByteArray good = contentsOf(samplePath("cards-1.faro"));
        QTest::newRow("damaged") << good.left(60);
        QTest::newRow("newer Faro") << QByteArray(good).replace("\"version\": 1", "\"version\": 4");
        QTest::newRow("card 2") << QByteArray(good).replace("10H", "11H");
        QTest::newRow("cut 9") << QByteArray(good).replace("cut 1", "cut 9");
        QTest::newRow("not UTF-8") << QByteArray(good).replace("10H", "10\xE9");
        QTest::newRow("“seed”") << QByteArray(good).replace("615\"", "616\"");
    }

    void aBadFileIsRefusedAndTheDocumentStays()
    {
        QFETCH(QByteArray, bytes);
        Driver faro;
        faro.choose("Open");
        chooseFile(scratchFile("bad.faro", bytes));
        AWAIT(isAsking());
        VERIFY_CONTAINS(visibleText(), QString::fromUtf8(QTest::currentDataTag()));
        QCOMPARE(Driver::order(), "1 2 3 4 5 6 7 8");
    }

    void filesOfVersionOneOpenWhole()
    {
        for (const char* name : {"cards-1.faro", "labels-1.faro", "size-1.faro"}) {
            const QJsonObject stored =
                QJsonDocument::fromJson(contentsOf(samplePath(name))).object();
            const QJsonObject saved =
                QJsonDocument::fromJson(encodePlan(planIn(samplePath(name)))).object();
            QCOMPARE(saved["decks"][0], stored["deck"]);
            QCOMPARE(saved["pages"][0]["routine"].toString("out"), stored["routine"].toString());
            QCOMPARE(saved["pages"][0]["seed"], stored["seed"]);
            QCOMPARE(saved["version"], 3);
        }
        const ui::Plan plan = decodePlan(contentsOf(samplePath("cards-1.faro")).toStdString());
        QVERIFY(plan.deck.playingCard(2) == joker);
        QCOMPARE(plan.seed, UINT64_MAX);
    }

    void aDiskThatFillsLeavesTheOldFileAndSaysSo()
    {
        NEEDS_UNIX();
        Driver faro;
        const QString path = openNames(faro, 1000);
        const QByteArray old = contentsOf(path);
        enter("Routine", "in, cut 3");
        for (const qsizetype room : {old.size() / 2, old.size() - 1}) {
            const FullDisk disk(room);
            faro.choose("Save");
            VERIFY_CONTAINS(visibleText(), "The file was not saved.");
            VERIFY_CONTAINS(visibleText(), qt_error_string(EFBIG));
            click("OK");
            QCOMPARE(contentsOf(path), old);
            QVERIFY(faro.window.isWindowModified());
        }
    }

    void newAfterASaveDoesNotTakeItsPath()
    {
        Driver faro;
        const QString path = openNames(faro, 300'000);
        enter("Routine", "in");
        pressControl(faro, Qt::Key_S);
        QTest::keyClick(faro.window.windowHandle(), Qt::Key_N, Qt::ControlModifier);
        QCOMPARE(Driver::order(), "1 2 3 4 5 6 7 8");
        QCOMPARE(faro.window.windowTitle(), "Faro[*]");
        pressControl(faro, Qt::Key_S);
        chooseFile(scratchPath("second.faro"));
        QCOMPARE(planIn(scratchPath("second.faro")).deck.size(), 8U);
        QCOMPARE(planIn(path).deck.size(), 300'000U);
        QCOMPARE(planIn(path).routine().text(), "in");
    }

    void savingIntoTheFileThatIsBeingOpenedShowsWhatWasSaved()
    {
        Driver faro;
        const QString path = openNames(faro, 4);
        enter("Routine", "in");
        faro.window.files().open(path);
        click("Save");
        VERIFY_CONTAINS(Driver::routine(), "In-shuffle");
        QCOMPARE(planIn(path).routine().text(), "in");
    }

    void anExampleIsANewUntitledDocument()
    {
        Driver faro;
        const QString path = openNames(faro, 4);
        const QByteArray old = contentsOf(path);
        faro.choose("Elmsley: the Top Card to Tenth");
        faro.choose("Save");
        chooseFile(scratchPath("example.faro"));
        QCOMPARE(planIn(scratchPath("example.faro")).routine().text(), "IOOI");
        QCOMPARE(contentsOf(path), old);
    }

    void saveReadsWhatIsStillBeingTyped()
    {
        Driver faro;
        const QString path = openNames(faro, 4);
        fill("Routine", "in, cut 3");
        pressControl(faro, Qt::Key_S);
        QCOMPARE(planIn(path).routine().text(), "in, cut 3");
        fill("Deck size", "52");
        pressControl(faro, Qt::Key_S);
        QCOMPARE(planIn(path).deck.size(), 52U);
        fill("Routine", "in, cut");
        pressControl(faro, Qt::Key_S);
        VERIFY_CONTAINS(visibleText(), "The file was not saved.");
        QCOMPARE(planIn(path).routine().text(), "in, cut 3");
    }

    void anotherProgramsChangeIsNotOverwrittenUnasked_data()
    {
        QTest::addColumn<bool>("restart");
        QTest::newRow("within a run") << false;
        QTest::newRow("across runs") << true;
    }

    void anotherProgramsChangeIsNotOverwrittenUnasked()
    {
        QFETCH(bool, restart);
        std::optional<Driver> faro(std::in_place);
        const QString path = openNames(*faro, 4);
        enter("Routine", "in");
        const QByteArray theirs = contentsOf(path).replace("name1", "other");
        scratchFile("names.faro", theirs);
        if (restart)
            faro.emplace();
        for (const char* answer : {"Cancel", "Overwrite"}) {
            QCOMPARE(contentsOf(path), theirs);
            faro->choose("Save");
            VERIFY_CONTAINS(visibleText(), "“names.faro” has changed");
            click(answer);
        }
        QCOMPARE(planIn(path).routine().text(), "in");
        faro->choose("Save");
        QVERIFY(!isAsking());
    }

    void aStoredReverseOutGainsItsComma()
    {
        const QByteArray stored =
            contentsOf(samplePath("cards-1.faro")).replace("cut 1", "reverse out");
        VERIFY_CONTAINS(QString::fromStdString(decodePlan(stored.toStdString()).routine().text()),
                        "reverse, out");
    }

    void newAsksAboutEachKindOfUnsavedWork_data()
    {
        QTest::addColumn<QString>("question");
        QTest::newRow("marks") << "Save the present";
        QTest::newRow("typing") << "that you were typing";
        QTest::newRow("a deleted file") << "may be the last copy";
        QTest::newRow("a changed file") << "may be the last copy";
    }

    void newAsksAboutEachKindOfUnsavedWork()
    {
        QFETCH(QString, question);
        const QByteArray kind = QTest::currentDataTag();
        Driver faro;
        if (kind == "marks")
            faro.session.document().toggleMark(2);
        else if (kind == "typing")
            fill("Routine", "in, cu");
        else if (const QString path = openNames(faro, 4); kind == "a deleted file")
            QVERIFY(QFile::remove(path));
        else
            scratchFile("names.faro", "other");
        const ui::Plan before = faro.session.plan();
        faro.choose("New");
        VERIFY_CONTAINS(visibleText(), question);
        click("Cancel");
        QVERIFY(faro.session.plan() == before);
        faro.choose("New");
        click("Discard");
        QVERIFY(!isAsking());
        QVERIFY(faro.session.plan() == ui::Plan{});
    }

    void newAsksAboutATypedRoutine_data()
    {
        QTest::addColumn<bool>("isWork");
        for (const char* routine :
             {"permute (1 5 7)(2 3)", "cut 3", "out*2", "in # mine", "in, out"})
            QTest::newRow(routine) << true;
        for (const char* routine : {"in", "monge", "cut anywhere"})
            QTest::newRow(routine) << false;
    }

    void newAsksAboutATypedRoutine()
    {
        QFETCH(bool, isWork);
        std::optional<Driver> faro(std::in_place);
        enter("Routine", QTest::currentDataTag());
        for (const bool restarts : {false, true}) {
            if (restarts)
                faro.emplace();
            faro->press(Qt::Key_N, Qt::ControlModifier);
            QCOMPARE(isAsking(), isWork);
            if (isWork)
                click("Cancel");
        }
    }

    void aMoveFromTheListAsksBeforeItReplacesWork()
    {
        Driver faro;
        pickOtherMove("Cut");
        pickOtherMove("Reverse");
        QVERIFY(!isAsking());
        enter("Routine", "permute (1 5 7)(2 3)");
        pick("Moves", "In-shuffle");
        click("Cancel");
        QCOMPARE(faro.session.plan().routine().text(), "permute (1 5 7)(2 3)");
    }

    void aPipeThatNobodyWritesToIsRefused()
    {
        NEEDS_UNIX();
        Driver faro;
        const QString path = scratchPath("pipe.txt");
        QCOMPARE(QProcess::execute("mkfifo", {path}), 0);
        faro.window.files().open(path);
        VERIFY_CONTAINS(visibleText(), "it is a pipe");
    }
};

FARO_TEST(TestSaving)
#include "test_saving.moc"
