#include "window/keys.h"

#include "bars/count_label.h"
#include "bars/deck_bar.h"
#include "common/claim_keys.h"
#include "display_text.h"
#include "magic/route_dialog.h"
#include "window/blank_screen.h"
#include "window/main_window.h"

#include <QAction>
#include <QClipboard>
#include <QGuiApplication>

#include <array>
#include <functional>

namespace faro::ui {
namespace {

QAction* addKey(QWidget& owner, const QString& text, const QList<QKeySequence>& keys,
                const std::function<void()>& act)
{
    QAction* action = owner.addAction(text, &owner, act);
    action->setShortcuts(keys);
    return action;
}

void addTransportKeys(MainWindow& window)
{
    Playback& playback = window.session().playback();
    addKey(window, Tr::tr("First"), {Qt::ALT | Qt::Key_Home}, [&] { playback.first(); });
    addKey(window, Tr::tr("Last"), {Qt::ALT | Qt::Key_End}, [&] { playback.last(); });
    addKey(window, {}, {Qt::ALT | Qt::Key_Right}, [&] { playback.next(); });
    addKey(window, {}, {Qt::ALT | Qt::Key_Left}, [&] { playback.previous(); });
}

void addDeckKeys(MainWindow& window)
{
    Session& session = window.session();
    addKey(window, Tr::tr("Type a deck size"), {Qt::CTRL | Qt::Key_D}, [&] { window.focusSize(); });
    addKey(window, Tr::tr("Type a routine"), {Qt::CTRL | Qt::Key_R},
           [&] { window.focusRoutine(); });
    window.enableWhen(addKey(window, Tr::tr("Why?"), {Qt::Key_F8},
                             [&] { window.panes().setShowsWhy(!session.view().why); }),
                      [&] { return session.playback().canAskWhy(); });
    window.enableWhen(
        addKey(window, Tr::tr("New seed"), {Qt::Key_F6}, [&] { window.deckBar().newSeed(); }),
        [&] { return session.plan().routine().isRandom(); });
    window.enableWhen(addKey(window, Tr::tr("Place a card"), {Qt::CTRL | Qt::SHIFT | Qt::Key_L},
                             [&] { openRouteDialogForOneCard(&window, session); }),
                      [&] { return session.timeline() && session.fitsInMemory(); });
    QAction* copyCount =
        addKey(window, Tr::tr("Copy the count"), {Qt::CTRL | Qt::ALT | Qt::Key_C}, [&] {
            QGuiApplication::clipboard()->setText(
                QString::fromStdString(session.run().cycleCount()->get_str()));
        });
    window.enableWhen(copyCount, [&] { return session.run().cycleCount().has_value(); });
    window.deckBar().countLabel().addAction(copyCount);
}

void addLessonKeys(MainWindow& window)
{
    LessonPlayer& lessons = window.lessons();
    // The keys stay the lesson's at its two ends, so that one press too many does nothing.
    for (QAction* action : {addKey(window, {}, {Qt::Key_Right}, [&] { lessons.goOn(); }),
                            addKey(window, {}, {Qt::Key_Left}, [&] { lessons.goBack(); }),
                            addKey(window, Tr::tr("Leave a lesson"), {Qt::CTRL | Qt::Key_W},
                                   [&] { window.files().leaveLesson(); })})
        window.enableWhen(action, [&window] { return window.session().isInLesson(); });
}

void addPresentKeys(MainWindow& window)
{
    // A clicker's full stop is a colon on a French layout.
    const QList<QKeySequence> blanking = withRussianKey(Qt::Key_B)
                                         << withRussianKey(Qt::Key_Period) << Qt::Key_Colon;
    for (QAction* action :
         {addKey(window, {}, {Qt::Key_Escape}, [&] { window.setPresenting(false); }),
          addKey(window, {}, blanking, [&] { blankScreen(window); })})
        window.enableWhen(action, [&window] { return window.session().isPresenting(); });
    // One button of a clicker sends F5 and Esc by turns. Outside a lesson, F5 is Shuffle.
    window.enableWhen(addKey(window, Tr::tr("Present, in a lesson"), {Qt::Key_F5},
                             [&] { window.setPresenting(true); }),
                      [&window] { return window.session().isInLesson(); });
}

} // namespace

QList<QKeySequence> keysFor(QKeySequence::StandardKey standard, const QList<QKeySequence>& usual)
{
    QList<QKeySequence> keys = QKeySequence::keyBindings(standard);
    keys.removeIf([&usual](const QKeySequence& key) { return usual.contains(key); });
    return usual + keys;
}

QList<QKeySequence> controlAndDigit(int digit)
{
    constexpr std::array french{Qt::Key_Agrave, Qt::Key_Ampersand, Qt::Key_Eacute, Qt::Key_QuoteDbl,
                                Qt::Key_Apostrophe};
    return {Qt::CTRL | static_cast<Qt::Key>(Qt::Key_0 + digit),
            Qt::CTRL | french.at(static_cast<std::size_t>(digit))};
}

void addKeysOfControls(MainWindow& window)
{
    addTransportKeys(window);
    addDeckKeys(window);
    Panes& panes = window.panes();
    panes.addActions(panes.tabActions());
    addKey(window, Tr::tr("Make the stage larger"), {Qt::CTRL | Qt::SHIFT | Qt::Key_Down},
           [&] { panes.moveDivider(60); });
    addKey(window, Tr::tr("Make the tabs larger"), {Qt::CTRL | Qt::SHIFT | Qt::Key_Up},
           [&] { panes.moveDivider(-60); });
    addLessonKeys(window);
    addPresentKeys(window);
}

} // namespace faro::ui
