#include "dialogs/step_dialog.h"

#include "common/form_dialog.h"
#include "common/move_menu.h"
#include "dialogs/step_form.h"
#include "display_text.h"
#include "step_editing.h"
#include "views/stage_view.h"

#include <faro/recognition.h>
#include <faro/routine_edits.h>

#include <QMenu>
#include <QScreen>

#include <algorithm>
#include <functional>

namespace faro::ui {

namespace {

/// Returns the deck after `moves` moves, if its cards can be named in place of positions.
std::optional<Deck> namedCardsAfter(const Session& session, const Count& moves)
{
    const Deck& deck = session.plan().deck;
    if (deck.isNumbered() || deck.size() > largestNamedDeck || !session.timeline())
        return {};
    return deck.rearranged(session.timeline()->snapshotAt(moves).cards());
}

/// Puts the dialog beneath the stage, or as low as the screen allows.
void leaveCardsInView(QDialog& dialog, const QWidget& window)
{
    const auto* stage = window.findChild<StageView*>();
    if (!stage)
        return;
    dialog.adjustSize();
    const QSize size = dialog.size() + window.frameSize() - window.size();
    const QRect screen = window.screen()->availableGeometry();
    const QPoint foot = stage->mapToGlobal(QPoint(stage->width() / 2, stage->height()));
    dialog.move(std::max(screen.left(),
                         std::min(foot.x() - size.width() / 2, screen.right() - size.width())),
                std::min(foot.y(), screen.bottom() - size.height()));
}

/// Asks for a step that follows `moves` moves, and gives the filled form to `use`.
void askForStep(QWidget* parent, const Session& session, const QString& title,
                const QString& action, const Step& step, const Count& moves,
                const std::function<void(const StepForm&)>& use)
{
    const std::optional<Deck> cards = namedCardsAfter(session, moves);
    auto* dialog = new FormDialog(
        parent, title,
        cards
            ? Tr::tr("Positions count from 1 at the top. You can type a card instead, such as KH.")
            : Tr::tr("Positions count from 1 at the top."),
        action);
    auto* form = new StepForm(session.plan().deck.size(), cards, step);
    dialog->addRow(form);
    dialog->setPreview([form] { return form->preview(); });
    QObject::connect(form, &StepForm::edited, dialog, &FormDialog::refreshPreview);
    dialog->setAction([form, use] { use(*form); });
    leaveCardsInView(*dialog, *parent->window());
    dialog->open();
}

} // namespace

void addMove(QWidget* parent, Session& session, const Move& move)
{
    if (!takesNumbers(move))
        attempt(parent, Tr::tr("The move was not added."),
                [&] { addSteps(session, Routine({move}), Tr::tr("Add Step")); });
    else
        openNewStepDialog(parent, session, move);
}

void openNewStepDialog(QWidget* parent, Session& session, const Move& move)
{
    const Move first = isWeave(move) ? weaveMoves().front() : move;
    const Routine suggested({first.adaptedTo(session.plan().deck.size())});
    askForStep(parent, session, Tr::tr("Add a Step"), Tr::tr("Add to Routine"),
               suggested.steps().front(), placeForNewSteps(session),
               [&session](const StepForm& form) {
                   addSteps(session,
                            withStepChanged({}, 0, form.body(), form.times(),
                                            form.comment().toStdString()),
                            Tr::tr("Add Step"));
               });
}

void openStepDialog(QWidget* parent, Session& session, std::size_t index)
{
    const Routine routine = session.plan().routine();
    askForStep(parent, session, Tr::tr("Step %1").arg(index + 1), Tr::tr("Change Step"),
               routine.steps()[index], toCount(routine.movesBefore(index)),
               [&session, index](const StepForm& form) {
                   changeStep(session, index, form.body(), form.times(), form.comment());
               });
}

void fillAddMenu(QMenu& menu, QWidget* parent, Session& session)
{
    addMoveItems(menu, offeredMoves(), true,
                 [parent, &session](const Move& move) { addMove(parent, session, move); });
    menu.addSeparator();
    menu.addAction(Tr::tr("&Any Move, with More Choices…"), parent,
                   [parent, &session] { openNewStepDialog(parent, session, Move("out")); });
}

} // namespace faro::ui
