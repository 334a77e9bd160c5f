#include "export.h"
#include "lesson_view.h"
#include "views/figure_view.h"
#include "window_driver.h"

#include <QLabel>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QXmlStreamReader>

#include <algorithm>

using namespace faro;
using namespace faro::test;

namespace {

/// Types into whatever has the focus, as a user does who has just added a page.
void typeOn(const Driver& faro, const QByteArray& keys)
{
    for (const char key : keys)
        QTest::keyClick(faro.window.windowHandle(), key);
}

void addAsAPage(Driver& faro, const QByteArray& sentence)
{
    faro.window.activateWindow(); // A dialog may have had the keys.
    QVERIFY(QTest::qWaitForWindowActive(&faro.window));
    faro.press(Qt::Key_A, Qt::ControlModifier | Qt::ShiftModifier);
    typeOn(faro, sentence);
}

void clickPage(int row)
{
    const auto& list = find<QListWidget>("Pages");
    QTest::mouseClick(list.viewport(), Qt::LeftButton, {},
                      list.visualItemRect(list.item(row)).center());
}

QStringList listedPages()
{
    const auto& list = find<QListWidget>("Pages");
    QStringList rows;
    for (int row = 0; row < list.count(); ++row)
        rows << list.item(row)->text();
    return rows;
}

/// Makes pages of 8, 10 and 12 cards, and stays at the last.
void makeThreePages(Driver& faro)
{
    addAsAPage(faro, "a");
    enter("Deck size", "10");
    addAsAPage(faro, "b");
    enter("Deck size", "12");
    addAsAPage(faro, "c");
}

QString shownSentence()
{
    return find<QLabel>("Lesson").text();
}

} // namespace

/// Making a lesson of one's own.
class TestPages : public WindowTest {
    Q_OBJECT

private Q_SLOTS:
    void cleanup() { clearStoredState(); }

    void aLessonOpensInAFreshWindowAsItWasMade()
    {
        std::optional<Driver> faro(std::in_place);
        std::vector<ui::Scene> scenes;
        const QStringList sentences{"Guess!", "Which <b>wins</b>?", "Why?", "A chart", "Us"};
        const auto add = [&] {
            addAsAPage(*faro, sentences[std::ssize(scenes)].toUtf8());
            scenes.push_back(faro->session.scene());
        };
        faro->choose("Hide Answer");
        add();
        pick("A press plays", "All the way home");
        faro->choose("Compare");
        enter("Deck size", "10");
        add();
        faro->choose("Compare");
        faro->choose("Hide Answer");
        click("Why?");
        faro->settle();
        add();
        click("Why?");
        faro->choose("Sizes");
        add();
        faro->choose("History");
        faro->pasteList("Ann\nBo\nCy\nDi");
        add();
        faro->choose("Save");
        chooseFile(scratchPath("ours.faro"));
        QVERIFY(!faro->window.isWindowModified());

        faro.reset();
        clearStoredState();
        faro.emplace();
        faro->window.files().open(scratchPath("ours.faro"));
        faro->press(Qt::Key_F5);
        QVERIFY(faro->session.isPresenting());
        for (qsizetype page = 0; const ui::Scene& scene : scenes) {
            QCOMPARE(shownSentence(), sentences[page]);
            QVERIFY(faro->session.scene() == scene);
            QCOMPARE(faro->session.playback().step(), 0);
            faro->press(Qt::Key_PageDown);
            faro->settle();
            if (page++ == 0) {
                // The answer stays in view until the next press.
                QCOMPARE(faro->session.run().cycleCount(), Count(3));
                QCOMPARE(shownSentence(), "Guess!");
                faro->press(Qt::Key_PageDown);
            }
        }
        VERIFY_CONTAINS(visibleText(), "The end");
    }

    void eachEditIsUndoneAndRedone()
    {
        Driver faro;
        makeThreePages(faro);
        const std::vector<std::function<void()>> edits{
            [&] { faro.press(Qt::Key_A, Qt::ControlModifier | Qt::ShiftModifier); },
            [&] { typeOn(faro, "two words"); },
            [] { pick("A press plays", "One card"); },
            [] { QTest::keyClick(&find("Presses"), Qt::Key_Up); },
            [] { pick("The page shows", "Show History alone"); },
            [] { enter("Deck size", "20"); },
            [&] { faro.choose("Hide Answer"); },
            [] { click("Move Page Up"); },
            [] { fill("Title", "Ours"); },
            [] { click("Delete Page"); },
            [] {
                click("Next");
                click("Update Page");
            }};
        std::vector<ui::Contents> lessons{faro.session.lesson().toSave()};
        for (const auto& edit : edits) {
            edit();
            QVERIFY(faro.session.lesson().toSave() != lessons.back());
            lessons.push_back(faro.session.lesson().toSave());
        }
        find("Sentence").setFocus();
        for (std::size_t edit = edits.size(); edit > 0; --edit) {
            faro.press(Qt::Key_Z, Qt::ControlModifier);
            QVERIFY(faro.session.lesson().toSave() == lessons[edit - 1]);
        }
        QCOMPARE(listedPages(), (QStringList{"a", "b", "c"}));
        for (std::size_t edit = 1; edit <= edits.size(); ++edit) {
            faro.press(Qt::Key_Y, Qt::ControlModifier);
            QVERIFY(faro.session.lesson().toSave() == lessons[edit]);
        }
    }

    void theWindowChangesAPageOnlyWhileThePanelIsOpen()
    {
        Driver faro;
        makeThreePages(faro);
        clickPage(0);
        enter("Deck size", "30");
        click("Last"); // Looking ahead must not move where the page opens.
        clickPage(1);
        QCOMPARE(faro.session.plan().deck.size(), 10U);
        click("Done");
        QCOMPARE(faro.window.focusWidget(), &faro.window.stage());
        QCOMPARE(faro.session.plan().deck.size(), 30U);
        QCOMPARE(faro.session.playback().step(), 0);
        enter("Deck size", "40");
        faro.choose("Edit the Pages");
        QCOMPARE(faro.session.plan().deck.size(), 30U);
    }

    void aDraggedPageMoves()
    {
        Driver faro;
        makeThreePages(faro);
        // This is the call that ends a drag, for which the test's screen has no support.
        find<QListWidget>("Pages").model()->moveRow({}, 0, {}, 3);
        AWAIT_EQUAL(faro.session.lesson().toSave().pages.back().sentence, "a");
        QCOMPARE(listedPages(), (QStringList{"b", "c", "a"}));
        QCOMPARE(faro.session.plan().deck.size(), 8U);
        faro.choose("Undo Move a Page");
        QCOMPARE(listedPages(), (QStringList{"a", "b", "c"}));
    }

    void aKillInMidEditLosesNothing()
    {
        std::optional<Driver> faro(std::in_place);
        enter("Routine", "in # mine");
        makeThreePages(*faro);
        typeOn(*faro, " and half a sen");
        enter("Deck size", "14");
        const ui::Contents lesson = faro->session.lesson().toSave();
        faro.emplace();
        QVERIFY(faro->session.lesson().toSave() == lesson);
        QCOMPARE(find<QPlainTextEdit>("Sentence").toPlainText(), "c and half a sen");
        QVERIFY(faro->window.isWindowModified());
        for (const char* item : {"New", "Seven riffles", "Leave a lesson"}) {
            faro->choose(item);
            VERIFY_CONTAINS(visibleText(), "Save the lesson first?");
            click("Cancel");
            QVERIFY(faro->session.lesson().toSave() == lesson);
        }
        click("Leave Lesson");
        click("Save");
        chooseFile(scratchPath("kept.faro"));
        QVERIFY(ui::decodeContents(contentsOf(scratchPath("kept.faro")).toStdString()) == lesson);
        QCOMPARE(Driver::routine(), "in # mine");
    }

    void aCopyLeavesTheBuiltInLessonAlone()
    {
        Driver faro;
        faro.choose("Seven riffles");
        const QString sentence = shownSentence();
        faro.choose("Edit a Copy");
        typeOn(faro, " Ask Bo.");
        QCOMPARE(shownSentence(), sentence + " Ask Bo.");
        faro.choose("Seven riffles");
        click("Discard");
        QCOMPARE(shownSentence(), sentence);
    }

    void aLongSentenceIsWholeOnScreenAndOnPaper_data()
    {
        QTest::addColumn<QString>("sentence");
        QTest::newRow("words") << QString("<i>long</i> ").repeated(83) + "end.";
        QTest::newRow("one word") << QString("W").repeated(999) + '.';
    }

    void aLongSentenceIsWholeOnScreenAndOnPaper()
    {
        QFETCH(QString, sentence);
        Driver faro;
        faro.window.resize(800, 600);
        addAsAPage(faro, {});
        auto& field = find<QPlainTextEdit>("Sentence");
        field.insertPlainText(sentence);
        typeOn(faro, "x");
        VERIFY_CONTAINS(visibleText(), "the limit is 1000 characters");
        QCOMPARE(shownSentence(), sentence);
        QCoreApplication::processEvents();
        QCOMPARE(faro.window.size(), QSize(800, 600));
        // Clipped text would have ink in the top and the bottom row of pixels.
        const QImage words = find("Lesson").grab().toImage();
        for (int x = 0; x < words.width(); ++x)
            QCOMPARE(words.pixel(x, 0), words.pixel(0, 0));
        QVERIFY(words.height() > 100);

        ui::exportView({scratchPath("page.svg"), ui::lessonView(faro.session.lesson().toSave()),
                        ui::frameOf(ui::Scene{})});
        QString written;
        for (QXmlStreamReader xml(contentsOf(scratchPath("page.svg"))); !xml.atEnd();
             xml.readNext()) {
            if (xml.isStartElement() && xml.name() == u"text")
                written += xml.readElementText();
        }
        VERIFY_CONTAINS(written.remove(' '), sentence.remove(' '));
    }

    void everyBuiltInLessonPrintsASheetForEachPage()
    {
        for (const ui::Contents& lesson : ui::builtInLessons()) {
            ui::exportView(
                {scratchPath("lesson.pdf"), ui::lessonView(lesson), ui::frameOf(ui::Scene{})});
            QCOMPARE(contentsOf(scratchPath("lesson.pdf")).count("/Type /Page\n"),
                     std::ssize(lesson.pages));
        }
    }

    void aClickerBlanksTheScreenAndReturnsToPresent()
    {
        Driver faro;
        faro.choose("Shuffle a list");
        const QString first = shownSentence();
        for (const Qt::Key key : {Qt::Key_Period, Qt::Key_B}) {
            faro.press(Qt::Key_F5);
            faro.press(key);
            const QImage screen = faro.window.grab().toImage();
            QCOMPARE(screen.scaled(1, 1, {}, Qt::SmoothTransformation).pixelColor(0, 0), Qt::black);
            faro.press(Qt::Key_PageDown);
            QVERIFY(!findWidget("Blank screen", QWidget::staticMetaObject));
            QCOMPARE(shownSentence(), first);
            faro.press(Qt::Key_Escape);
            QVERIFY(!faro.session.isPresenting() && !faro.session.playback().isPlaying());
        }
    }
};

FARO_TEST(TestPages)
#include "test_pages.moc"
