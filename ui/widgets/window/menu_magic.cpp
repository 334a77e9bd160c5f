#include "bars/deck_bar.h"
#include "dialogs/card_dialogs.h"
#include "display_text.h"
#include "magic/route_dialog.h"
#include "magic/slip_dialog.h"
#include "magic/steps_panel.h"
#include "magic/workbench_dialogs.h"
#include "secrets.h"
#include "window/examples.h"
#include "window/main_window.h"
#include "window/menus.h"

#include <QMenu>

namespace faro::ui {
namespace {

void showExample(MainWindow& window, const Example& example)
{
    window.files().openExample(example.plan, [&window, example] {
        Session& session = window.session();
        session.setView(&ViewOptions::why, false); // An example's remark speaks of the cards.
        session.playback().goTo(example.step);
        session.follow(example.followed);
        session.setView(&ViewOptions::tab, "history");
        session.setView(&ViewOptions::stepsPanel,
                        true); // Check cards and stack names come with it.
        window.deckBar().showRemark(example.remark);
        if (example.players)
            openDealDialog(&window, session, example.players);
        if (example.openTool)
            example.openTool(&window, session);
    });
}

void addStackNumbers(QMenu& menu, MainWindow& window)
{
    const QAction* action =
        addSwitch(menu, window.session(), Tr::tr("Stack &Numbers"), &ViewOptions::stackNumbers);
    QObject::connect(action, &QAction::triggered, &window, [&window](bool on) {
        QString remark;
        if (const StackNumbers* numbers = window.session().run().stackNumbers())
            remark = Tr::tr("Each card has its number in %1 at its foot.")
                         .arg(translated(numbers->title));
        else if (on)
            remark = Tr::tr("Choose a stack under Cards, and each card will show its number.");
        window.deckBar().showRemark(remark);
    });
}

void addWorkbench(QMenu& menu, MainWindow& window)
{
    Session& session = window.session();
    const auto isHeld = [&session] { return session.timeline() && session.fitsInMemory(); };
    const auto isFixed = [&session] { return session.timeline() && session.timeline()->cycles(); };
    window.enableWhen(menu.addAction(Tr::tr("Move a Card to the &Top…"), Qt::CTRL | Qt::Key_M,
                                     &window, [&] { openCardToTopDialog(&window, session); }),
                      isHeld);
    window.enableWhen(menu.addAction(Tr::tr("&Deal…"), Qt::CTRL | Qt::SHIFT | Qt::Key_D, &window,
                                     [&] { openDealDialog(&window, session); }),
                      isHeld);
    menu.addSeparator();

    window.enableWhen(menu.addAction(Tr::tr("Find a &Route…"), Qt::CTRL | Qt::Key_J, &window,
                                     [&] { openRouteDialog(&window, session); }),
                      isHeld);
    window.enableWhen(menu.addAction(Tr::tr("Find the Set-&up…"), Qt::CTRL | Qt::SHIFT | Qt::Key_P,
                                     &window, [&] { openSetUpDialog(&window, session); }),
                      isFixed);
    window.enableWhen(menu.addAction(Tr::tr("&What Went Wrong?"), Qt::CTRL | Qt::SHIFT | Qt::Key_J,
                                     &window, [&] { openSlipDialog(&window, session); }),
                      [&session, isFixed] {
                          // It would say after how many shuffles the deck is in its first order.
                          return isFixed() && session.timeline()->size() <= largestNamedDeck
                                 && !hasSecretEnd(session.run());
                      });
}

} // namespace

void fillMagicMenu(QMenu& menu, MainWindow& window)
{
    Session& session = window.session();
    menu.addAction(window.steps().toggleAction());
    menu.addAction(Tr::tr("Mar&k Cards…"), Qt::CTRL | Qt::Key_K, &window,
                   [&] { openMarkDialog(&window, session); });
    window.enableWhen(menu.addAction(Tr::tr("&Clear Marks"), Qt::CTRL | Qt::SHIFT | Qt::Key_K,
                                     &session, [&session] { session.document().setMarks({}); }),
                      [&session] { return !session.plan().marks.empty(); });
    addStackNumbers(menu, window);
    menu.addSeparator();

    addWorkbench(menu, window);
    menu.addSeparator();

    window.addPrintItem(menu, Tr::tr("&Print a Crib Sheet…"), "history");
    QMenu* list = menu.addMenu(Tr::tr("&Examples"));
    for (const Example& example : examples())
        list->addAction(example.name, &window,
                        [&window, example] { showExample(window, example); });
}

} // namespace faro::ui
