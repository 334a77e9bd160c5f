#include "export.h"
#include "instruction.h"
#include "magic/steps_panel.h"
#include "stage/columns.h"
#include "stage/stage_captions.h"
#include "tabs/crib_sheet.h"
#include "views/figure_view.h"
#include "views/session_frame.h"
#include "views/stage_view.h"
#include "window_driver.h"

#include <QClipboard>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPrintPreviewDialog>
#include <QPrinter>
#include <QScreen>

using namespace faro;
using namespace faro::test;

/// What a magician needs while learning a routine.
class TestMagic : public WindowTest {
    Q_OBJECT

private Q_SLOTS:
    void cleanup() { clearStoredState(); }

    void theNextCheckCardIsOnTheStageAndInPresent()
    {
        Driver faro;
        pick("Cards", "New deck (US)");
        const auto caption = [&faro] {
            const ui::Frame frame = ui::frameOf(faro.session);
            return ui::stageCaption(frame, ui::progressOf(frame));
        };
        QVERIFY(!caption().contains("K♣"));
        faro.choose("Steps");
        for (const QString card : {"K♣", "A♦", "7♣", "4♦", "9♠", "5♠", "3♠", "2♠"}) {
            VERIFY_CONTAINS(caption(), "Cut so that " + card + " is on the face of the top half.");
            click("Next");
            faro.settle();
        }
        QVERIFY(!caption().contains("Cut so that"));
        click("First");
        click("Cut");
        faro.settle();
        VERIFY_CONTAINS(caption(), "Cut so that K♣");
        faro.choose("Present");
        VERIFY_CONTAINS(find("Stage").accessibleDescription(), "Cut so that K♣");
    }

    void theCribSheetHasEachCheckCardAndCommentOnItsOwnMove()
    {
        Driver faro;
        pick("Cards", "New deck (European)");
        enter("Routine", "out*4, reverse 26, weave-out 18, cut 9 # to the nine");
        const ui::Frame frame = ui::frameOf(faro.session);
        QVERIFY(!ui::cribRowAt(frame, 0).checkCard && !ui::cribRowAt(frame, 5).checkCard);
        QCOMPARE(ui::cribRowAt(frame, 3).number, "1.3");
        QCOMPARE(ui::cribRowAt(frame, 6).number, "3");
        const ui::CribRow last = ui::cribRowAt(frame, 7);
        QCOMPARE(last.instruction + ' ' + frame.cardText(last.checkCard.value()) + ' '
                     + last.comment,
                 "Cut off 9, with 9♦ on the face. Put them at the bottom. 9♦ to the nine");
        QCOMPARE(
            ui::cribRowAt(frame, 6).instruction,
            "Cut off 18, with K♦ on the face. Weave them into the top of the rest, keeping the "
            "top card on top.");
        const std::vector<ui::ViewSpec> views = ui::views();
        const ui::Printout sheet =
            ui::printoutOf(*std::ranges::find(views, "history", &ui::ViewSpec::key), frame);
        QCOMPARE(sheet.pageCount({1047, 668}), 1); // That is A4, which is lower than Letter.

        faro.choose("Print");
        pick("What", "Crib sheet");
        click("Preview");
        AWAIT(faro.window.findChild<QPrintPreviewDialog*>());
        QCOMPARE(faro.window.findChild<QPrintPreviewDialog*>()->printer()->docName(),
                 "crib-sheet-mnemonica");
    }

    void everyMoveHasAnInstruction()
    {
        const auto said = [](const char* move) {
            return ui::instructionFor(parseRoutine(move).moves().front(), 9);
        };
        QCOMPARE(said("cut -2"), "Cut off 7. Put them at the bottom.");
        QCOMPARE(said("inverse cut 2"), said("cut -2"));
        QCOMPARE(said("cut 0"), "Leave the cards as they are.");
        QCOMPARE(said("in"),
                 "Cut off 4. Weave them into the rest, so that the top card goes second.");
        QCOMPARE(said("inverse anti-in"), said("in"));
        QCOMPARE(said("top 4 out"), "Use only the top 4, and put them back afterwards. Cut off 2. "
                                    "Weave them into the rest, keeping the top card on top.");
        for (const Move& move : Move::catalogue()) {
            const QString words = ui::instructionFor(move, 12);
            QVERIFY2(words.endsWith('.') && !words.contains('%'), qPrintable(words));
        }
    }

    void theSetUpLeavesCardsThatDoNotMatterInTheirOrder()
    {
        Driver faro;
        faro.choose("Find the Set-up");
        find<QPlainTextEdit>("List").setPlainText("? 1 ? 2");
        AWAIT(find<QLabel>("Preview").text().contains("top: 1 goes 5th · 2 goes 6th."));
        click("Start from This Set-up");
        AWAIT_EQUAL(Driver::order(), "3 4 5 6 1 2 7 8");
        QCOMPARE(faro.session.plan().marks, std::vector<Index>({4, 5}));
        click("Next");
        QCOMPARE(Driver::order(), "3 1 4 2 5 7 6 8");
    }

    void aRoutineThatIsOverDoesNotSpeakOfALimit()
    {
        Driver faro;
        for (const char* routine : {"out*2", "riffle*2", "cut 3"}) {
            enter("Routine", routine);
            click("Last");
            QVERIFY2(!find("Stage").accessibleDescription().contains("cannot"), routine);
        }
    }

    void anExampleShowsTheCardsAndNotTheRings()
    {
        Driver faro;
        click("Why?");
        faro.choose("Mnemonica from a European Deck");
        VERIFY_CONTAINS(find("Stage").accessibleDescription(), "Cut so that K♥");
        QVERIFY(!faro.session.scene().view.why);
    }

    void historyGivesUpItsCheckCardsBeforeTheDeckLosesItsFaces()
    {
        Driver faro;
        faro.choose("Mnemonica from a European Deck");
        const auto columnsIn = [&](double width) {
            return ui::sharedColumns(ui::frameOf(faro.session), {{width, 300}});
        };
        QVERIFY(columnsIn(900).hasRoomForChecks);
        QVERIFY(!columnsIn(550).hasRoomForChecks);
        QCOMPARE(columnsIn(550).look, ui::DeckLook::ribbon);
    }

    void cardsShowTheirStackNumbers()
    {
        Driver faro;
        pick("Cards", "Mnemonica");
        faro.settle();
        const QImage plain = faro.window.stage().image();
        faro.choose("Stack Numbers");
        faro.settle();
        QVERIFY(faro.window.stage().image() != plain);
        QCOMPARE(ui::frameOf(faro.session).cardAndPosition(2, 4),
                 "Card 7♦, position 5, number 3 in Mnemonica");

        // A new deck that is on its way to a stack has that stack's numbers.
        faro.choose("Mnemonica from a European Deck");
        QCOMPARE(ui::frameOf(faro.session).cardAndPosition(0, 0),
                 "Card A♠, position 1, number 7 in Mnemonica");
    }

    void undoAndRedoReturnToWhereTheUserWas()
    {
        Driver faro;
        enter("Deck size", "52");
        faro.goTo("5");
        enter("Deck size", "100");
        faro.goTo("12");
        faro.choose("Undo Change Size");
        QCOMPARE(faro.session.playback().step(), 5);
        faro.choose("Redo Change Size");
        QCOMPARE(faro.session.playback().step(), 12);
    }

    void aNewWindowPastesCardsButANumberIsASize()
    {
        const Driver faro;
        QApplication::clipboard()->setText("1,020");
        faro.press(Qt::Key_V, Qt::ControlModifier);
        QCOMPARE(find<QLineEdit>("Deck size").text(), "1,020");
        QApplication::clipboard()->setText("4C 2H 7D");
        faro.press(Qt::Key_V, Qt::ControlModifier);
        QCOMPARE(find<QPlainTextEdit>("List").toPlainText(), "4C 2H 7D");
    }

    void aStepTakesACardForAPositionAndLeavesTheCardsInView()
    {
        Driver faro;
        pick("Cards", "Mnemonica");
        faro.addStep("Cut: top cards go to the bottom");
        const QWidget& dialog = *QApplication::activeModalWidget();
        const QWidget& stage = faro.window.stage();
        QVERIFY(dialog.y() >= stage.mapToGlobal(stage.rect().bottomLeft()).y()
                || dialog.frameGeometry().bottom()
                       > dialog.screen()->availableGeometry().bottom() - 10);
        fill("Cards to cut", "AS");
        VERIFY_CONTAINS(visibleText(), "A♠ is at 7. If you change an earlier step");
        click("Add to Routine");
        QCOMPARE(Driver::routine(), "cut 7");

        // A step that is changed finds the card where it lies before that step.
        faro.settle();
        faro.choose("Change Step");
        enter("Cards to cut", "seven of diamonds");
        QCOMPARE(Driver::routine(), "cut 3");
    }

    void aStepOffersPermuteAndPilesThatDivideTheDeck()
    {
        Driver faro;
        faro.addStep("Permute: the top cards take a given order");
        enter("Order or cycles", "(1 2 3)(7 9)");
        VERIFY_CONTAINS(visibleText(), "names position 9");
        enter("Order or cycles", "(1 2 3)(7 8)");
        faro.settle();
        QCOMPARE(Driver::order(), "3 1 2 4 5 6 8 7");
        faro.choose("Change Step");
        QCOMPARE(find<QLineEdit>("Order or cycles").text(), "(1 2 3)(7 8)");
        click("Cancel");
        faro.addStep("Out-shuffle in piles: three or more, top pile first");
        QCOMPARE(find<QLineEdit>("Piles").text(), "4");
        pick("Move", "In-shuffle in piles");
        QCOMPARE(find<QLineEdit>("Piles").text(), "4");
    }

    void theStepsPanelIsAsTallAsTheStageAndTheTabs()
    {
        Driver faro;
        enter("Routine", "out, cut 3");
        AWAIT_EQUAL(faro.window.steps().height(), faro.window.panes().height());
    }

    void gilbreathsPairsHaveOneCardOfEachColour()
    {
        Driver faro;
        faro.choose("Gilbreath’s Principle");
        for (int seed = 0; seed < 3; ++seed) {
            click("New Seed");
            click("Shuffle");
            faro.settle();
            const QStringList cards = Driver::order().split(' ');
            const auto isRed = [](const QString& card) {
                return card.endsWith('H') || card.endsWith('D');
            };
            QCOMPARE(faro.session.playback().step(), 3);
            for (int pair = 0; pair < 52; pair += 2)
                QVERIFY(isRed(cards[pair]) != isRed(cards[pair + 1]));
        }
    }
};

FARO_TEST(TestMagic)
#include "test_magic.moc"
