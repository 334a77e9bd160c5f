#include "count_label.h"
#include "deck_bar.h"
#include "main_window.h"
#include "menus.h"
#include "words.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMenu>

namespace faro::ui {

void fillEditMenu(QMenu& menu, MainWindow& window)
{
    Session& session = window.session();
    QUndoStack& history = session.document().undoStack();
    QAction* undo = history.createUndoAction(&menu, Tr::tr("&Undo"));
    QAction* redo = history.createRedoAction(&menu, Tr::tr("&Redo"));
    undo->setShortcut(QKeySequence::Undo);
    redo->setShortcuts({Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y});
    menu.addActions({undo, redo});
    menu.addSeparator();

    menu.addAction(Tr::tr("Change Deck &Size"), Qt::CTRL | Qt::Key_D, &window.deckBar(),
                   &DeckBar::focusSize);
    menu.addAction(Tr::tr("&Type a Routine"), Qt::CTRL | Qt::Key_R, &window.deckBar(),
                   &DeckBar::focusRoutine);
    menu.addSeparator();

    QAction* copyCount = menu.addAction(
        Tr::tr("Copy Cycle Cou&nt"), Qt::CTRL | Qt::ALT | Qt::Key_C, &window, [&session] {
            QGuiApplication::clipboard()->setText(
                QString::fromStdString(session.cycleCount()->get_str()));
        });
    window.enableWhen(copyCount, [&session] { return session.cycleCount().has_value(); });
    window.deckBar().countLabel().addAction(copyCount);
}

} // namespace faro::ui
