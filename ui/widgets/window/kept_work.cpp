#include "window/kept_work.h"

#include "autosave.h"
#include "bars/deck_bar.h"
#include "common/notices.h"
#include "display_text.h"
#include "table/table_dialog.h"
#include "window/main_window.h"

#include <algorithm>
#include <iterator>

namespace faro::ui {
namespace {

using Turn = TaskQueue::Turn;
using Quit = std::function<void()>;

void offerLeftover(MainWindow& window, const Turn& turn)
{
    Autosave& autosave = window.autosave();
    const Plan* plan = autosave.leftover();
    if (!plan)
        return;
    const auto resume = [&window, &autosave, turn] {
        window.files().afterAsking(turn, [&autosave] { autosave.resumeLeftover(); });
    };
    const auto discard = [&window, &autosave, turn] {
        autosave.discardLeftover();
        offerLeftover(window, turn);
    };
    ask(&window, Tr::tr("Another window of Faro left unsaved work."),
        Tr::tr("It has %1 cards, and the routine “%2”.")
            .arg(numberText(plan->deck.size()),
                 QString::fromStdString(plan->routine.text()).left(200)),
        {{Tr::tr("&Open It"), QMessageBox::AcceptRole, resume},
         {Tr::tr("&Discard"), QMessageBox::DestructiveRole, discard},
         {Tr::tr("Ask &Next Time"), QMessageBox::RejectRole}});
}

void quitIfKept(MainWindow& window, const Turn& turn, const Quit& quit)
{
    QStringList reasons;
    if (!window.deckBar().readRoutine())
        reasons << Tr::tr("The routine that you typed cannot be read. %1")
                       .arg(window.deckBar().refusal());
    const std::exception_ptr failure = window.autosave().flush();
    if (failure)
        reasons << reasonOf(failure);
    if (auto* table = window.findChild<TableDialog*>()) {
        if (const std::exception_ptr unkept = table->flush())
            reasons << reasonOf(unkept);
    }
    if (reasons.empty()) {
        quit();
        return;
    }
    QList<Answer> answers{
        {Tr::tr("Cancel"), QMessageBox::RejectRole},
        {Tr::tr("&Quit Anyway"), QMessageBox::DestructiveRole, [turn, quit] { quit(); }}};
    if (failure && window.session().document().hasUnsavedWork()) {
        answers.prepend({Tr::tr("&Save"), QMessageBox::AcceptRole, [&window, turn, quit] {
                             window.files().save(
                                 turn, [&window, turn, quit] { quitIfKept(window, turn, quit); });
                         }});
    }
    ask(&window, Tr::tr("If you quit now, some of your work will be lost."), reasons.join("\n\n"),
        answers);
}

} // namespace

void greetWithKeptWork(MainWindow& window)
{
    TaskQueue& tasks = window.session().tasks();
    std::vector<LostWork> problems = window.autosave().problems();
    std::ranges::copy(window.session().stacks().problems(), std::back_inserter(problems));
    for (const LostWork& problem : problems) {
        tasks.add([&window, problem](const Turn& turn) {
            showProblem(&window, Tr::tr("Some earlier work could not be brought back."),
                        reasonOf(problem.error) + '\n'
                            + Tr::tr("Its file is kept as %1.").arg(problem.keptAt),
                        turn);
        });
    }
    tasks.add([&window](const Turn& turn) { offerLeftover(window, turn); });
}

void prepareToQuit(MainWindow& window, const Quit& quit)
{
    window.session().tasks().add([&window, quit](const Turn& turn) {
        window.deckBar().readTyping();
        quitIfKept(window, turn, quit);
    });
}

} // namespace faro::ui
