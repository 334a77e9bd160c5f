#include "dialogs/card_dialogs.h"
#include "dialogs/cards_dialog.h"
#include "dialogs/my_decks_dialog.h"
#include "display_text.h"
#include "list_writing.h"
#include "numbering.h"
#include "window/keys.h"
#include "window/main_window.h"
#include "window/menus.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMenu>

namespace faro::ui {
namespace {

void makeOrderTheStart(Session& session)
{
    session.withOrder(
        session.playback().step(),
        [deck = session.plan().deck, numbering = numberingOf(session.scene())](
            const Snapshot& order) { return numbering.labelled(deck).rearranged(order.cards()); },
        session.forThisDeck([&session](const Deck& deck) {
            session.document().setDeck(deck, Tr::tr("Make This Order the Start"));
        }));
}

void copyOrder(Session& session)
{
    session.withOrder(
        session.playback().step(),
        [deck = session.plan().deck,
         numbering = numberingOf(session.scene())](const Snapshot& order) {
            return QString::fromStdString(formatList(numbering.labelled(deck), order.cards()));
        },
        [](const QString& text) { QGuiApplication::clipboard()->setText(text); });
}

} // namespace

void fillEditMenu(QMenu& menu, MainWindow& window)
{
    Session& session = window.session();
    const QUndoGroup& history = session.histories();
    QAction* undo = history.createUndoAction(&menu, Tr::tr("&Undo"));
    QAction* redo = history.createRedoAction(&menu, Tr::tr("&Redo"));
    undo->setShortcuts(QKeySequence::Undo);
    redo->setShortcuts(
        keysFor(QKeySequence::Redo, {Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y}));
    menu.addActions({undo, redo});
    menu.addSeparator();

    const auto isHeld = [&session] { return session.timeline() && session.fitsInMemory(); };
    window.enableWhen(menu.addAction(Tr::tr("&Copy This Order"), QKeySequence::Copy, &session,
                                     [&session] { copyOrder(session); }),
                      isHeld);
    menu.addAction(
            Tr::tr("&Paste Cards…"), &window,
            [&] { openNewDeckDialog(&window, session, QGuiApplication::clipboard()->text()); })
        ->setShortcuts(QKeySequence::Paste);
    window.enableWhen(menu.addAction(Tr::tr("&Make This Order the Start"),
                                     Qt::CTRL | Qt::SHIFT | Qt::Key_M, &session,
                                     [&session] { makeOrderTheStart(session); }),
                      isHeld);
    menu.addSeparator();

    menu.addAction(Tr::tr("Ne&w Deck…"), Qt::CTRL | Qt::Key_L, &window,
                   [&] { openNewDeckDialog(&window, session); });
    window.enableWhen(menu.addAction(Tr::tr("&Keep This Order in My Decks…"), &window,
                                     [&] { openKeepOrderDialog(&window, session); }),
                      [&session] {
                          return session.timeline()
                                 && session.timeline()->size() <= largestNamedDeck;
                      });
    window.enableWhen(
        menu.addAction(Tr::tr("My &Decks…"), &window, [&] { openMyDecksDialog(&window, session); }),
        [&session] { return hasDecksToEdit(session); });
}

} // namespace faro::ui
