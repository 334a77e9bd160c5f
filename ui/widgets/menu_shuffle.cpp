#include "deck_bar.h"
#include "main_window.h"
#include "menus.h"
#include "transport_bar.h"
#include "words.h"
#include "workbench_dialogs.h"

#include <QActionGroup>
#include <QMenu>

namespace faro::ui {
namespace {

template <class Value, class Get>
void fillChoiceMenu(QMenu& menu, Playback& playback, const std::vector<Choice<Value>>& choices,
                    Get get, void (Playback::*set)(Value))
{
    auto* group = new QActionGroup(&menu);
    for (const Choice<Value>& choice : choices) {
        QAction* action =
            menu.addAction(choice.name, &playback,
                           [&playback, set, value = choice.value] { (playback.*set)(value); });
        action->setCheckable(true);
        group->addAction(action);
        const auto check = [&playback, action, get, value = choice.value] {
            action->setChecked((playback.*get)() == value);
        };
        QObject::connect(&playback, &Playback::optionsChanged, action, check);
        check();
    }
}

} // namespace

void fillShuffleMenu(QMenu& menu, MainWindow& window)
{
    Session& session = window.session();
    Playback& playback = session.playback();
    menu.addAction(Tr::tr("&Play or Pause"), Qt::Key_F5, &window.deckBar(), &DeckBar::shuffle);
    for (QAction* action :
         {menu.addAction(Tr::tr("&Next"), Qt::ALT | Qt::Key_Right, &playback, &Playback::next),
          menu.addAction(Tr::tr("Pre&vious"), Qt::ALT | Qt::Key_Left, &playback,
                         &Playback::previous),
          menu.addAction(Tr::tr("&First"), Qt::ALT | Qt::Key_Home, &playback, &Playback::first),
          menu.addAction(Tr::tr("&Last"), Qt::ALT | Qt::Key_End, &playback, &Playback::last),
          menu.addAction(Tr::tr("&Go To…"), Qt::CTRL | Qt::Key_G, &window.transportBar(),
                         &TransportBar::focusGoTo)})
        window.enableWhen(action, [&session] { return session.isHeld(); });
    fillChoiceMenu(*menu.addMenu(Tr::tr("Step &By")), playback, stepByChoices(), &Playback::stepBy,
                   &Playback::setStepBy);
    fillChoiceMenu(*menu.addMenu(Tr::tr("&Speed")), playback, speedChoices(), &Playback::speed,
                   &Playback::setSpeed);
    menu.addSeparator();

    QMenu* moves = menu.addMenu(Tr::tr("&Add to Routine"));
    for (const Move& move : Move::all()) {
        moves->addAction(plainName(move) + (move.numberTitle() ? "…" : ""), &window,
                         [&window, move] { addMove(&window, window.session(), move); });
    }
    window.enableWhen(
        menu.addAction(Tr::tr("&Remove Last Move"), Qt::CTRL | Qt::SHIFT | Qt::Key_R, &session,
                       [&session] {
                           const auto all = session.plan().routine.moves();
                           session.document().setRoutine(Routine({all.begin(), all.end() - 1}),
                                                         Tr::tr("Remove Move"));
                       }),
        [&session] { return session.plan().routine.moves().size() > 1; });
}

} // namespace faro::ui
