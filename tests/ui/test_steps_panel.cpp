#include "faro_file.h"
#include "figures.h"
#include "stage/whole_deck.h"
#include "tabs/history_figure.h"
#include "views/figure_view.h"
#include "views/session_frame.h"
#include "window_driver.h"

#include <QApplication>
#include <QCheckBox>
#include <QComboBox>
#include <QContextMenuEvent>
#include <QLabel>
#include <QLineEdit>
#include <QListView>
#include <QMenu>

using namespace faro;
using namespace faro::test;

namespace {

QString routineOf(const Driver& faro)
{
    return QString::fromStdString(faro.session.plan().routine().text());
}

QStringList stepRows()
{
    const QAbstractItemModel& model = *find<QListView>("Steps").model();
    QStringList rows;
    for (int row = 0; row < model.rowCount(); ++row)
        rows << model.index(row, 0).data().toString();
    return rows;
}

void clickRow(int row)
{
    auto& list = find<QListView>("Steps");
    QTest::mouseClick(list.viewport(), Qt::LeftButton, {},
                      list.visualRect(list.model()->index(row, 0)).center());
}

void pressInList(Driver& faro, Qt::Key key, Qt::KeyboardModifiers modifiers = {})
{
    faro.window.activateWindow();
    AWAIT_EQUAL(QApplication::activeWindow(), &faro.window);
    find<QListView>("Steps").setFocus();
    QTest::keyClick(faro.window.windowHandle(), key, modifiers);
}

/// Until a dialog is active, the list still takes the Enter key.
void awaitDialog()
{
    QApplication::activeModalWidget()->activateWindow();
    AWAIT_EQUAL(QApplication::activeWindow(), QApplication::activeModalWidget());
}

QPoint placeOf(Driver& faro, Index position)
{
    const ui::Picture& picture = faro.window.stage().picture();
    return ui::stageLayout(picture.frame, picture.viewport)
        .whole.band.boxOf(position)
        .center()
        .toPoint();
}

void drag(Driver& faro, Index from, Index to)
{
    QWidget* stage = &faro.window.stage();
    QTest::mousePress(stage, Qt::LeftButton, {}, placeOf(faro, from));
    QTest::mouseMove(stage, placeOf(faro, to));
    QTest::mouseRelease(stage, Qt::LeftButton, {}, placeOf(faro, to));
    faro.settle();
}

QString stageText()
{
    return find("Stage").accessibleDescription();
}

/// The Steps panel, marks, and the other ways in which a magician builds a routine.
class TestStepsPanel : public WindowTest {
    Q_OBJECT

private Q_SLOTS:
    void cleanup() { clearStoredState(); }

    void mnemonicaIsBuiltAndMended()
    {
        Driver faro;
        QVERIFY(!findWidget("Steps", QListView::staticMetaObject));
        pick("Cards", "New deck (European)");
        faro.choose("Steps");
        QCOMPARE(stepRows(), QStringList{"Start: New deck (European)"});
        for (int shuffle = 0; shuffle < 4; ++shuffle)
            faro.addStep("Out-shuffle: top card stays on top");
        QVERIFY(faro.session.playback().isMoving());
        for (const auto& [item, field, number] :
             {std::tuple("Reverse: the order turns round", "Cards to reverse", "25"),
              std::tuple("Weave: a packet goes into the rest", "Cards to weave", "18"),
              std::tuple("Cut: top cards go to the bottom", "Cards to cut", "9")}) {
            faro.choose(item);
            awaitDialog();
            enter(field, number);
        }
        QCOMPARE(routineOf(faro), "out*4, reverse 25, weave-out 18, cut 9");

        clickRow(2);
        VERIFY_CONTAINS(stageText(), "After step 2 of 4: Reverse 25");
        pressInList(faro, Qt::Key_Return);
        awaitDialog();
        fill("Comment", "count them off");
        enter("Cards to reverse", "26");
        const QString count =
            "Deal the top 26 face down, one by one, and put the pile back on top.";
        const QString weave = "Weave them into the rest, keeping the top card on top.";
        const QString partWeave =
            "Weave them into the top of the rest, keeping the top card on top.";
        QCOMPARE(stepRows(),
                 QStringList(
                     {"Start: New deck (European)",
                      "1. Out-shuffle × 4; Check: K♥, A♦, 7♥, 4♦; Cut off 26, with K♥ on the face. "
                          + weave,
                      "2. Reverse 26; count them off; " + count,
                      "3. Weave out 18; Cut off 18, with K♦ on the face. " + partWeave,
                      "4. Cut 9; Cut off 9, with 9♦ on the face. Put them at the bottom."}));
        QCOMPARE(find<QLabel>("Ending").text(), "✓ Ends in Mnemonica");
        click("Last");
        VERIFY_CONTAINS(stageText(), "This order is Mnemonica.");
    }

    void theChosenStepStaysInViewWhenTheWindowShrinks()
    {
        Driver faro;
        faro.window.resize(1200, 1000);
        enter("Routine", QString("out, cut 1, ").repeated(10) + "in");
        faro.settle();
        click("Last");
        auto& list = find<QListView>("Steps");
        AWAIT_EQUAL(list.currentIndex().row(), 21);
        const int height = list.height();
        faro.window.resize(800, 600);
        AWAIT(list.height() < height);
        AWAIT(list.viewport()->rect().contains(list.visualRect(list.currentIndex()).center()));
    }

    void historyTellsTheMovesOfOneStepApart()
    {
        Driver faro;
        enter("Routine", "cut 3, out*4");
        for (const char* row : {"“1. cut 3”", "“2. out (1 of 4)”", "“2. out (2 of 4)”"}) {
            click("Next");
            faro.settle();
            VERIFY_CONTAINS(find("History").accessibleDescription(), row);
        }
    }

    void stepsAreEditedByKeysAndUndone()
    {
        Driver faro;
        enter("Routine", "(out in)*2, cut 3, milk # last");
        pressInList(faro, Qt::Key_Down);
        pressInList(faro, Qt::Key_Down, Qt::ControlModifier);
        QCOMPARE(routineOf(faro), "cut 3, (out in)*2, milk # last");
        pressInList(faro, Qt::Key_Plus);
        QCOMPARE(routineOf(faro), "cut 3, (out in)*3, milk # last");
        click("Move Step Down");
        pressInList(faro, Qt::Key_Delete);
        QCOMPARE(routineOf(faro), "cut 3, milk # last");
        click("Delete Step");
        click("Delete Step");
        QCOMPARE(stepRows(), QStringList{"Start: 8 cards"});
        faro.addStep("Monge shuffle: over, then under");
        QCOMPARE(routineOf(faro), "monge");
        for (int edit = 0; edit < 7; ++edit)
            faro.session.document().undoStack().undo();
        QCOMPARE(routineOf(faro), "(out in)*2, cut 3, milk # last");
    }

    void anAddedStepGoesAfterTheChosenOne()
    {
        Driver faro;
        enter("Routine", "cut 1, cut 2");
        faro.addStep("In-shuffle: top card goes second");
        clickRow(1);
        faro.addStep("Milk shuffle: top with bottom");
        clickRow(0);
        faro.addStep("Any Move, with More Choices");
        fill("Only the top", "9");
        VERIFY_CONTAINS(visibleText(), "needs more cards");
        enter("Only the top", "6");
        QCOMPARE(routineOf(faro), "top 6 out, cut 1, milk, cut 2, in");
        QCOMPARE(Driver::order(), "1 4 2 5 3 6 7 8");
    }

    void aRoutineEndsAtItsLastStepUnlessItRepeats()
    {
        Driver faro;
        enter("Routine", "out, cut 1");
        click("Last");
        click("Next");
        QCOMPARE(Driver::order(), "5 2 6 3 7 4 8 1");
        QCOMPARE(faro.session.playback().span().steps, 2);
        click("Repeat until home");
        click("Shuffle");
        faro.settle();
        QCOMPARE(Driver::order(), "1 2 3 4 5 6 7 8");
        click("Repeat until home");
        QCOMPARE(Driver::order(), "5 2 6 3 7 4 8 1");
    }

    void theDropDownAsksBeforeItReplacesSteps()
    {
        Driver faro;
        enter("Routine", "out, cut 1");
        pickOtherMove("Milk");
        click("Add as a Step");
        QCOMPARE(routineOf(faro), "out, cut 1, milk");
        pickOtherMove("Monge");
        click("Replace");
        QCOMPARE(routineOf(faro), "monge");
    }

    void markedAcesAreStackedDealtAndGathered()
    {
        Driver faro;
        pick("Cards", "New deck (US)");
        faro.choose("Mark Cards");
        enter("Cards to mark", "aces");
        VERIFY_CONTAINS(stageText(), "Marked: A♥ at 1 · A♣ at 14 · A♦ at 39 · A♠ at 52.");
        faro.choose("Steps");
        for (const Index position : {13U, 38U, 51U})
            drag(faro, position, 0);
        VERIFY_CONTAINS(stageText(), "Marked: A♠ at 1 · A♦ at 2 · A♣ at 3 · A♥ at 4.");
        QVERIFY(!faro.session.plan().steps.has_value());
        for (int shuffle = 0; shuffle < 2; ++shuffle)
            faro.addStep("In-shuffle: top card goes second");
        faro.choose("Deal");
        VERIFY_CONTAINS(find("Hands").accessibleDescription(), "Dealer: AS AD AC AH");
        pick("Cards each", "4");
        click("Add the Deal as a Step");
        QCOMPARE(routineOf(faro), "in*2, deal 4 each 4");
        VERIFY_CONTAINS(stageText(), "Marked: A♥ at 1 · A♣ at 2 · A♦ at 3 · A♠ at 4.");
        faro.choose("Deal");
        QCOMPARE(find<QComboBox>("Cards each").currentText(), "4");
    }

    void theHandsAddSteps()
    {
        Driver faro;
        click("Next");
        faro.settle();
        drag(faro, 1, 6);
        QCOMPARE(routineOf(faro), "out"); // With the panel closed, that was a click that slipped.
        faro.session.follow({});
        faro.choose("Steps");
        drag(faro, 1, 6);
        QCOMPARE(routineOf(faro), "out, move 2 to 7");
        QCOMPARE(Driver::order(), "1 2 6 3 7 4 5 8");

        QWidget* stage = &faro.window.stage();
        QTest::mouseClick(stage, Qt::LeftButton, Qt::ControlModifier, placeOf(faro, 2));
        QCOMPARE(faro.session.plan().marks, std::vector<Index>{5});
        QContextMenuEvent menu(QContextMenuEvent::Mouse, placeOf(faro, 2),
                               stage->mapToGlobal(placeOf(faro, 2)));
        QApplication::sendEvent(stage, &menu);
        faro.choose("Cut to This Card");
        QCOMPARE(Driver::order(), "6 3 7 4 5 8 1 2");
        faro.choose("Follow a Card");
        enter("Or position", "3");
        VERIFY_CONTAINS(stageText(), "Following 7: position 3.");
    }

    void aSingleStepKeepsItsOwnCheckCard()
    {
        Driver faro;
        pick("Cards", "New deck (US)");
        enter("Routine", "cut 39");
        faro.choose("Steps");
        const QAbstractItemModel& steps = *find<QAbstractItemView>("Steps").model();
        for (int played = 0; played < 3; ++played) {
            VERIFY_CONTAINS(steps.index(1, 0).data().toString(), "with A♦ on the face");
            click("Next");
            faro.settle();
        }
    }

    void aNamedStackIsKeptAndRecognised()
    {
        {
            Driver faro;
            pick("Cards", "Aronson");
            click("Next");
            faro.choose("Keep This Order in My Decks");
            enter("Name", "Mnemonica");
            VERIFY_CONTAINS(visibleText(), "built-in");
            enter("Name", "<b>Mine");
        }
        Driver faro;
        click("Next");
        QVERIFY(!stageText().contains("This order is"));
        faro.choose("Steps");
        VERIFY_CONTAINS(stageText(), "This order is <b>Mine.");
        pick("Cards", "<b>Mine");
        QVERIFY(!faro.session.document().hasUnsavedWork());

        pick("Cards", "Mnemonica");
        enter("Routine", "swap 3 4, cut 0");
        click("Last");
        VERIFY_CONTAINS(stageText(), "This order is Mnemonica, except for 3♣ and 7♦.");
    }

    void aSizeTakesFromTheTopOrAddsJokers()
    {
        Driver faro;
        pick("Cards", "Mnemonica");
        enter("Deck size", "4");
        QCOMPARE(Driver::order(), "4C 2H 7D 3C");
        VERIFY_CONTAINS(find<QLabel>("Note").text(), "the top 4 of your 52");
        enter("Deck size", "54");
        QVERIFY(Driver::order().endsWith("AH 9D JOKER JOKER"));
        QCOMPARE(find<QLabel>("Note").text(), "Added 2 jokers at the bottom.");
        QVERIFY(!faro.session.document().hasUnsavedWork());
        enter("Deck size", "100");
        VERIFY_CONTAINS(find<QLabel>("Note").text(), "You had only 52 cards");
    }

    void aFileOfVersionTwoOpensWhole()
    {
        const QByteArray sample = contentsOf(samplePath("marks-2.faro"));
        const ui::Plan plan = decodePlan(sample.toStdString());
        QCOMPARE(plan.marks, (std::vector<Index>{0, 4}));
        QVERIFY(plan.repeatsUntilHome);
        QVERIFY(decodePlan(encodePlan(plan).toStdString()) == plan);
        VERIFY_CONTAINS(refusalOf([&] {
                            decodePlan(QByteArray(sample).replace("\"5\"", "\"7\"").toStdString());
                        }),
                        "mark 2");
    }

    void theCribSheetSaysWhatTheRoutineDoes()
    {
        Driver faro;
        faro.choose("Mnemonica from a US Deck");
        faro.choose("Mark Cards");
        enter("Cards to mark", "AS");
        ui::Frame frame = ui::frameOf(faro.session);
        const ui::PrintedPage page = ui::HistoryFigure().page(frame, {1000, 700}, 0);
        QCOMPARE(page.title, "New deck (US) to Mnemonica");
        VERIFY_CONTAINS(page.subtitle, "A♠ at 7");
    }

    void everyMoveEndsWhereItsCardsBelong()
    {
        for (const char* routine :
             {"run 3", "move 2..4 to 5", "swap 2 7", "naive", "deal 3", "deal 2 each 3",
              "top 6 out", "inverse deal 3", "inverse move 1..3 to 5", "reverse 5",
              "inverse weave 3 skip 2", "top 5 cut 2"}) {
            ui::Frame frame = frameAt(Deck(8), {0, 1 - 1e-9}, routine);
            const ui::Track track = ui::stageLayout(frame, {figureRoom}).whole;
            for (const double fraction : {1e-9, 1 - 1e-9}) {
                frame.sharedMoment.pictured.fraction = fraction;
                const ui::WholeDeck deck(frame, ui::progressOf(frame), track);
                for (Index card = 0; card < 8; ++card) {
                    const Index position = frame.run.orderAt(qRound(fraction)).positionOf(card);
                    QVERIFY2(QLineF(deck.cardFrom(card).pose.box.topLeft(),
                                    track.band.boxOf(position).topLeft())
                                     .length()
                                 < 0.01,
                             routine);
                }
            }
        }
    }

    void repeatIsTickedWheneverTheRoutineRepeats()
    {
        Driver faro;
        faro.choose("Steps");
        for (const auto& [routine, repeats] :
             {std::pair("cut 3", true), std::pair("in, cut 3", false)}) {
            enter("Routine", routine);
            QCOMPARE(find<QCheckBox>("Repeat until home").isChecked(), repeats);
            click("Last");
            QCOMPARE(Driver::order() == "1 2 3 4 5 6 7 8", repeats);
        }
    }
};

} // namespace

FARO_TEST(TestStepsPanel)
#include "test_steps_panel.moc"
