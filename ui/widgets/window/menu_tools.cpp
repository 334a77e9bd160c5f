#include "bars/deck_bar.h"
#include "bingo/bingo_window.h"
#include "bingo/player_cards_dialog.h"
#include "common/notices.h"
#include "display_text.h"
#include "kept_work.h"
#include "table/table_tab.h"
#include "window/main_window.h"
#include "window/menus.h"
#include "window/start_and_quit.h"

#include <QMenu>

namespace faro::ui {
namespace {

/// The window's one bingo window, made when it is first wanted and brought to the front.
BingoWindow& presentBingo(MainWindow& window, BingoCaller& caller)
{
    auto* bingo = window.findChild<BingoWindow*>();
    if (!bingo)
        bingo = new BingoWindow(caller, window.session().clock(), &window);
    bingo->show();
    bingo->raise();
    bingo->activateWindow();
    return *bingo;
}

void showBingo(MainWindow& window)
{
    BingoCaller* caller = window.keptWork().bingo();
    if (!caller) {
        showProblem(&window, Tr::tr("Bingo is open in the first window of Faro."),
                    Tr::tr("Go on with the game there, or quit that window and try again."));
        return;
    }
    presentBingo(window, *caller);
    reportLostWork(window);
}

} // namespace

void askForBingoCards(MainWindow& window)
{
    if (BingoCaller* caller = window.keptWork().bingo()) {
        presentBingo(window, *caller).askForCards();
        return;
    }
    openPlayerCardsDialog(&window, {}, [&window](const CardSet& /*set*/, const QString& remark) {
        window.deckBar().showRemark(remark);
    });
}

void fillToolsMenu(QMenu& menu, MainWindow& window)
{
    menu.addAction(Tr::tr("Run &Test Table"), Qt::CTRL | Qt::Key_T, &window,
                   [&] { window.panes().openTable().runBuiltIn(); });
    menu.addAction(Tr::tr("&My Test Table"), Qt::CTRL | Qt::SHIFT | Qt::Key_T, &window,
                   [&] { window.panes().openTable().showOwn(); });
    menu.addSeparator();

    menu.addAction(Tr::tr("&Bingo Caller"), Qt::CTRL | Qt::Key_B, &window,
                   [&] { showBingo(window); });
}

} // namespace faro::ui
