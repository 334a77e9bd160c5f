#include "bars/deck_bar.h"
#include "common/form_dialog.h"
#include "dialogs/go_to_dialog.h"
#include "display_text.h"
#include "window/main_window.h"
#include "window/menus.h"

#include <faro/number_text.h>

#include <QLineEdit>
#include <QMenu>

namespace faro::ui {
namespace {

void askWhereToGo(MainWindow& window)
{
    openGoToDialog(&window, window.session(), [&window](const QString& remark) {
        window.deckBar().showRemark(remark);
        window.panes().focusPicture();
    });
}

void askSeed(MainWindow& window)
{
    auto* dialog = new FormDialog(&window, Tr::tr("Set the Seed"),
                                  Tr::tr("A seed is any whole number. With the same seed, a random "
                                         "shuffle always gives the same order."),
                                  Tr::tr("Use This Seed"));
    const QLineEdit* seed =
        dialog->addField(Tr::tr("&Seed"), QString::number(window.session().plan().seed));
    dialog->setAction([&window, seed] {
        window.session().document().setSeed(parseNumber(seed->text().toStdString(), 0, UINT64_MAX));
    });
    dialog->open();
}

void addTransport(QMenu& menu, MainWindow& window)
{
    Playback& playback = window.session().playback();
    LessonPlayer& lessons = window.lessons();
    QAction* play = menu.addAction({}, &window, [&window] { window.deckBar().shuffle(); });
    const auto setKey = [play, &session = window.session()] {
        play->setShortcut(session.isInLesson() ? QKeySequence() : Qt::Key_F5);
    };
    QObject::connect(&window.session(), &Session::documentChanged, play, setKey);
    setKey();
    // A presenter's clicker sends Page Down and Page Up, which turn the pages of an open lesson.
    QAction* next =
        menu.addAction(Tr::tr("&Next"), Qt::Key_PageDown, &lessons, &LessonPlayer::goOn);
    QAction* previous =
        menu.addAction(Tr::tr("&Previous"), Qt::Key_PageUp, &lessons, &LessonPlayer::goBack);
    const auto update = [=, &playback, &lessons] {
        play->setText(playback.isPlaying() ? Tr::tr("Pa&use") : Tr::tr("Sh&uffle"));
        next->setEnabled(lessons.canGoOn());
        previous->setEnabled(lessons.canGoBack());
    };
    QObject::connect(&playback, &Playback::moved, &menu, update);
    QObject::connect(&lessons, &LessonPlayer::changed, &menu, update);
    update();
}

} // namespace

void fillShuffleMenu(QMenu& menu, MainWindow& window)
{
    Session& session = window.session();
    addTransport(menu, window);
    menu.addSeparator();
    window.enableWhen(menu.addAction(Tr::tr("&Go To…"), Qt::CTRL | Qt::Key_G, &window,
                                     [&window] { askWhereToGo(window); }),
                      [&session] { return session.timeline() != nullptr; });
    QAction* repeat = menu.addAction(Tr::tr("Repeat Until &Home"), &session, [&session](bool on) {
        session.document().setRepeatsUntilHome(on);
    });
    repeat->setCheckable(true);
    window.enableWhen(repeat, [&session, repeat] {
        repeat->setText(session.plan().routine().isRandom() ? Tr::tr("&Repeat")
                                                            : Tr::tr("Repeat Until &Home"));
        repeat->setChecked(!session.plan().endsAfterOneRound());
        return session.plan().routine().length() > 1;
    });
    window.enableWhen(
        menu.addAction(Tr::tr("Set the &Seed…"), &window, [&window] { askSeed(window); }),
        [&session] { return session.plan().routine().isRandom(); });
}

} // namespace faro::ui
