#include "bars/deck_bar.h"
#include "common/form_dialog.h"
#include "dialogs/card_dialogs.h"
#include "display_text.h"
#include "views/figure_view.h"
#include "window/keys.h"
#include "window/main_window.h"
#include "window/menus.h"

#include <QActionGroup>
#include <QLineEdit>
#include <QMenu>

namespace faro::ui {
namespace {

#ifdef Q_OS_MACOS
constexpr QKeyCombination hideAnswerKeys =
    Qt::CTRL | Qt::SHIFT | Qt::Key_H; // Cmd+H is the system's.
#else
constexpr QKeyCombination hideAnswerKeys = Qt::CTRL | Qt::Key_H;
#endif

void fillAppearanceMenu(QMenu& menu, Session& session)
{
    auto* group = new QActionGroup(&menu);
    for (const auto& [name, appearance] :
         {std::pair(Tr::tr("Follow the &System"), Appearance::system),
          std::pair(Tr::tr("&Light"), Appearance::light),
          std::pair(Tr::tr("&Dark"), Appearance::dark)}) {
        QAction* action = menu.addAction(name, &session, [&session, chosen = appearance] {
            Settings settings = session.settings();
            settings.appearance = chosen;
            session.setSettings(settings);
        });
        action->setCheckable(true);
        action->setChecked(session.settings().appearance == appearance);
        group->addAction(action);
    }
    menu.addSeparator();
    addSwitch(menu, session, Tr::tr("Dark-to-Light &Colours"), &Settings::lightnessRamp);
    addSwitch(menu, session, Tr::tr("&Reduce Motion"), &Settings::reducedMotion);
}

void askEdgeWord(MainWindow& window)
{
    Session& session = window.session();
    auto* dialog = new FormDialog(
        &window, Tr::tr("Word on the Edge"),
        Tr::tr(
            "A deck of about 100 cards or more is seen from its side, with a word written across "
            "its edge. It may have up to %1 characters. Leave the field empty for none.")
            .arg(longestEdgeWord),
        Tr::tr("Write It"));
    const QLineEdit* word = dialog->addField(Tr::tr("&Word"), session.settings().edgeWord);
    dialog->setAction([&session, word] {
        Settings settings = session.settings();
        settings.edgeWord = checkedEdgeWord(word->text().toStdString());
        session.setSettings(settings);
    });
    dialog->open();
}

void fillZoomMenu(QMenu& menu, Panes& panes)
{
    QAction* zoomIn =
        menu.addAction(Tr::tr("Zoom &In"), &panes, [&panes] { panes.activeView().zoomBy(2); });
    zoomIn->setShortcuts(
        keysFor(QKeySequence::ZoomIn, {Qt::CTRL | Qt::Key_Plus, Qt::CTRL | Qt::Key_Equal}));
    menu.addAction(Tr::tr("Zoom &Out"), QKeySequence::ZoomOut, &panes,
                   [&panes] { panes.activeView().zoomBy(0.5); });
    menu.addAction(Tr::tr("Reset &Zoom"), Qt::CTRL | Qt::Key_0, &panes,
                   [&panes] { panes.activeView().resetZoom(); });
}

void setComparing(MainWindow& window, bool comparing)
{
    if (comparing)
        window.session().pinPresentDeck();
    else
        window.session().pin({});
    window.deckBar().showRemark(
        comparing ? Tr::tr("This deck is pinned above. Now choose another size or shuffle.")
                  : QString());
}

void addCompare(QMenu& menu, MainWindow& window)
{
    Session& session = window.session();
    QAction* compare = menu.addAction(Tr::tr("&Compare"), Qt::Key_F9, &window,
                                      [&window](bool on) { setComparing(window, on); });
    compare->setCheckable(true);
    window.enableWhen(compare, [&session, compare] {
        compare->setChecked(session.isComparing());
        return session.isComparing() || session.timeline() != nullptr;
    });
}

} // namespace

QAction* addSwitch(QMenu& menu, Session& session, const QString& name, bool Settings::* value,
                   const QKeySequence& keys)
{
    QAction* action = menu.addAction(name, keys, &session, [&session, value](bool on) {
        Settings settings = session.settings();
        settings.*value = on;
        session.setSettings(settings);
    });
    action->setCheckable(true);
    const auto check = [&session, action, value] { action->setChecked(session.settings().*value); };
    QObject::connect(&session, &Session::settingsChanged, action, check);
    check();
    return action;
}

void fillViewMenu(QMenu& menu, MainWindow& window)
{
    Session& session = window.session();
    menu.addAction(Tr::tr("Prese&nt"), Qt::Key_F11, &window,
                   [&] { window.setPresenting(!session.isPresenting()); });
    addCompare(menu, window);
    addSwitch(menu, session, Tr::tr("Hide &Answer"), &Settings::hideAnswer, hideAnswerKeys);
    menu.addSeparator();

    window.enableWhen(menu.addAction(Tr::tr("&Follow a Card…"), QKeySequence::Find, &window,
                                     [&window] { openFollowDialog(&window, window.session()); }),
                      [&session] { return session.timeline() != nullptr; });
    window.enableWhen(menu.addAction(Tr::tr("&Stop Following"), Qt::CTRL | Qt::SHIFT | Qt::Key_F,
                                     &session,
                                     [&session] {
                                         session.light({});
                                         session.follow({});
                                     }),
                      [&session] { return session.followed() || session.litCycle(); });
    fillZoomMenu(*menu.addMenu(Tr::tr("&Zoom")), window.panes());
    menu.addSeparator();

    addSwitch(menu, session, Tr::tr("Number fro&m 0"), &Settings::numberFromZero);
    addSwitch(menu, session, Tr::tr("&Turtle and Hare"), &Settings::turtleAndHare);
    menu.addAction(Tr::tr("Word on the &Edge…"), &window, [&window] { askEdgeWord(window); });
    fillAppearanceMenu(*menu.addMenu(Tr::tr("A&ppearance")), session);
}

} // namespace faro::ui
