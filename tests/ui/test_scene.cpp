#include "faro_file.h"
#include "views/figure_view.h"
#include "window_driver.h"
#include "worker_gate.h"

#include <QApplication>
#include <QClipboard>
#include <QLabel>
#include <QPrintPreviewWidget>

#include <optional>

using namespace faro;
using namespace faro::test;

/// The scene, its pages and their file.
class TestScene : public WindowTest {
    Q_OBJECT

private Q_SLOTS:
    void cleanup() { clearStoredState(); }

    void aFileOfVersionThreeOpensWhole()
    {
        const Deck names = labelled("Ann Bo Cy Di");
        const ui::Contents expected{
            {{{{names, parseRoutine("in # ours"), 7, {0, 2}},
               {},
               {.hideAnswer = true, .followed = 1, .stepBy = ui::StepBy::phase}},
              "Who will stand next to <b>Ann</b>?",
              {0, 1},
              ui::Plays::phase,
              2},
             {{{.deck = Deck(16), .steps = parseRoutine("out, cut 2"), .repeatsUntilHome = true},
               ui::Plan{names},
               {.numberFromZero = true,
                .binary = true,
                .turtleAndHare = true,
                .stackNumbers = true,
                .why = true,
                .litCycle = 1,
                .edgeWord = "",
                .tab = "cycles",
                .panes = ui::PanesShown::stage,
                .stepsPanel = false}},
              "Which is home first?",
              {1},
              ui::Plays::firstHome,
              2}},
            "Our class"};
        QVERIFY(ui::decodeContents(contentsOf(samplePath("lesson-3.faro")).toStdString())
                == expected);
        const QByteArray saved = ui::encodeContents(expected);
        QVERIFY(ui::decodeContents(saved.toStdString()) == expected);
        QCOMPARE(saved.count("Cy"), 1);
    }

    void aFileOfPagesPlaysAsALessonToItsLastStop()
    {
        Driver faro;
        enter("Routine", "in, cut 3");
        faro.window.files().open(samplePath("lesson-3.faro"));
        QCOMPARE(find<QLabel>("Lesson").text(), "Who will stand next to <b>Ann</b>?");
        QCOMPARE(faro.session.playback().drawnPlayhead(), (ui::Playhead{0, 0.25}));
        for (const int step : {0, 1, 1, 2, 72, 72}) {
            faro.press(Qt::Key_PageDown);
            faro.settle();
            QCOMPARE(faro.session.playback().sharedStep(), step);
        }
        click("Leave Lesson");
        QCOMPARE(Driver::routine(), "in, cut 3");
    }

    void aDamagedPageIsNamedAndNothingChanges_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        const QByteArray good = contentsOf(samplePath("lesson-3.faro"));
        const auto add = [&good](const char* words, const char* from, const QByteArray& to) {
            QTest::newRow(words) << QByteArray(good).replace(from, to);
        };
        add("Page 2: The file is damaged: “deck”", R"("deck": 1)", R"("deck": 2)");
        add("Page 1: The file is damaged: “follow”", R"("follow": "2")", R"("follow": "5")");
        add("Page 2: The file is damaged: “panes”", "stage", "all");
        add("Page 1: The file is damaged: “at”", R"(["0", 1])", R"(["0", -1])");
        add("Page 2: The sentence is too long: the limit is 1000", "Which", QByteArray(1000, 'w'));
        add("Page 2: The file is damaged: “plays”", "first home", "last");
        add("Page 1: The file is damaged: “presses”", R"("presses": "2")", R"("presses": "101")");
        add("from 1 to 500 pages, and this has 501", R"("pages": [)",
            R"("pages": [)" + QByteArray(R"({"deck": 0},)").repeated(499));
        add("“cut 20”", "cut 2", "cut 20");
        add("from a newer Faro", R"("version": 3)", R"("version": 4)");
    }

    void aDamagedPageIsNamedAndNothingChanges()
    {
        QFETCH(QByteArray, bytes);
        Driver faro;
        const QString path = scratchFile("damaged.faro", bytes);
        faro.window.files().open(path);
        VERIFY_CONTAINS(visibleText(), QString::fromUtf8(QTest::currentDataTag()));
        QVERIFY(faro.session.scene() == ui::Scene{});
        QCOMPARE(contentsOf(path), bytes);
    }

    void aPinnedDeckIsWorkToo()
    {
        std::optional<Driver> faro(std::in_place);
        enter("Routine", "in, cut 3");
        faro->choose("Compare");
        enter("Routine", "out");
        faro.emplace();
        VERIFY_CONTAINS(find("Stage").accessibleDescription(), "Pinned above: 8 cards · in, cut 3");
        VERIFY_CONTAINS(find("Stage").accessibleDescription(), "Beneath it: 8 cards · Out-shuffle");

        faro->choose("New");
        QVERIFY(!isAsking() && faro->session.scene().pinned && faro->window.isWindowModified());
        faro->choose("Compare");
        faro->choose("Undo Stop Comparing");
        QCOMPARE(faro->session.scene().pinned->routine().text(), "in, cut 3");

        const ui::Contents other{{{{{}, ui::Plan{Deck(9)}}}}};
        faro->window.files().open(scratchFile("compared.faro", ui::encodeContents(other)));
        VERIFY_CONTAINS(visibleText(), "Save the present");
    }

    void lookingIsNoEdit()
    {
        Driver faro;
        faro.choose("Save");
        chooseFile(scratchPath("plain.faro"));
        for (const char* item : {"Number from 0", "Turtle and Hare", "Why?", "Sizes", "Steps"})
            faro.choose(item);
        QVERIFY(!faro.window.isWindowModified() && !faro.session.histories().canUndo());
    }

    void nothingJumpsToAPinnedDecksHiddenEnd_data()
    {
        QTest::addColumn<QString>("routine");
        QTest::newRow("a routine that plays once") << "out*12";
        QTest::newRow("a random one") << "riffle*12";
        QTest::newRow("a deck that is home sooner") << "out";
    }

    void nothingJumpsToAPinnedDecksHiddenEnd()
    {
        QFETCH(QString, routine);
        Driver faro({}, ui::ViewOptions{.hideAnswer = true});
        enter("Deck size", "12"); // It takes 10.
        faro.choose("Compare");
        enter("Deck size", "8");
        enter("Routine", routine);
        for (int step = 0; step < 10; ++step) {
            faro.press(Qt::Key_End, Qt::AltModifier);
            faro.session.playback().goToRound(99);
            QCOMPARE(faro.session.playback().sharedStep(), step);
            QCOMPARE(faro.session.playback().span().last(), step);
            QVERIFY(!find("Stage").accessibleDescription().contains("10"));
            QCOMPARE(Driver::count().startsWith('3'), routine == "out" && step >= 3);
            click("Next");
            faro.settle();
        }
        VERIFY_CONTAINS(find("Stage").accessibleDescription(), "back in order after 10");
    }

    void noRequestDropsAnother()
    {
        WorkerGate gate("requests");
        Driver faro;
        enter("Deck size", "60000");
        faro.settle();
        click("Next");
        faro.settle();
        QApplication::clipboard()->clear();
        faro.choose("Copy This Order");
        faro.choose("Make This Order the Start");
        faro.choose("Print");
        click("Preview");
        QVERIFY(QApplication::clipboard()->text().isEmpty());
        gate.release();
        AWAIT(faro.window.findChild<QPrintPreviewWidget*>());
        QVERIFY(QApplication::clipboard()->text().startsWith("1 30001 2 30002"));
        QCOMPARE(faro.session.plan().deck.label(1), "30001");
    }

    void anIdleWindowAsksForNoTick()
    {
        Driver faro;
        for (const char* item : {"Why?", "Shuffle", "Run Test Table"})
            faro.choose(item);
        AWAIT(visibleText().contains("7 of 7"));
        QVERIFY(faro.session.clock().isTicking());
        faro.pass(30, 0.5);
        QVERIFY(!faro.session.clock().isTicking());
    }
};

FARO_TEST(TestScene)
#include "test_scene.moc"
