#include "bars/deck_bar.h"
#include "common/form_dialog.h"
#include "dialogs/card_dialogs.h"
#include "display_text.h"
#include "pace.h"
#include "views/figure_view.h"
#include "window/keys.h"
#include "window/main_window.h"
#include "window/menus.h"

#include <QActionGroup>
#include <QLineEdit>
#include <QMenu>

#include <functional>

namespace faro::ui {
namespace {

#ifdef Q_OS_MACOS
constexpr QKeyCombination hideAnswerKeys =
    Qt::CTRL | Qt::SHIFT | Qt::Key_H; // Cmd+H is the system's.
#else
constexpr QKeyCombination hideAnswerKeys = Qt::CTRL | Qt::Key_H;
#endif

/// Adds an item whose tick follows `isOn`.
QAction* addTicked(QMenu& menu, Session& session, const QString& name,
                   const std::function<bool()>& isOn, const std::function<void(bool)>& set)
{
    QAction* action = menu.addAction(name, &session, set);
    action->setCheckable(true);
    action->setChecked(isOn());
    QObject::connect(&session, &Session::changed, action,
                     [action, isOn] { action->setChecked(isOn()); });
    return action;
}

void addSetting(QMenu& menu, Session& session, const QString& name, bool Settings::* value)
{
    addTicked(
        menu, session, name, [&session, value] { return session.settings().*value; },
        [&session, value](bool on) {
            Settings settings = session.settings();
            settings.*value = on;
            session.setSettings(settings);
        });
}

void fillAppearanceMenu(QMenu& menu, Session& session)
{
    auto* group = new QActionGroup(&menu);
    for (const auto& [name, scheme] : {std::pair(Tr::tr("Follow the &System"), ColorScheme::system),
                                       std::pair(Tr::tr("&Light"), ColorScheme::light),
                                       std::pair(Tr::tr("&Dark"), ColorScheme::dark)}) {
        QAction* action = menu.addAction(name, &session, [&session, chosen = scheme] {
            Settings settings = session.settings();
            settings.colorScheme = chosen;
            session.setSettings(settings);
        });
        action->setCheckable(true);
        action->setChecked(session.settings().colorScheme == scheme);
        group->addAction(action);
    }
    menu.addSeparator();
    addSetting(menu, session, Tr::tr("Dark-to-Light &Colours"), &Settings::lightnessRamp);
    addSetting(menu, session, Tr::tr("&Reduce Motion"), &Settings::reducedMotion);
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
    const QLineEdit* word = dialog->addField(Tr::tr("&Word"), session.view().edgeWord);
    dialog->setAction([&session, word] {
        session.setView(&ViewOptions::edgeWord, checkedEdgeWord(word->text().toStdString()));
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
    menu.addAction(Tr::tr("Reset &Zoom"), &panes, [&panes] { panes.activeView().resetZoom(); })
        ->setShortcuts(controlAndDigit(0));
}

void addCompare(QMenu& menu, MainWindow& window)
{
    Session& session = window.session();
    const auto compare = [&window](bool on) {
        window.session().document().setComparing(on);
        window.deckBar().showRemark(
            on ? Tr::tr(
                     "The upper deck is pinned. Choose another size or shuffle for the lower one.")
               : QString());
    };
    addTicked(
        menu, session, Tr::tr("&Compare"),
        [&session] { return session.scene().pinned.has_value(); }, compare)
        ->setShortcut(Qt::Key_F9);
}

} // namespace

QAction* addSwitch(QMenu& menu, Session& session, const QString& name, bool ViewOptions::* option)
{
    return addTicked(
        menu, session, name, [&session, option] { return session.view().*option; },
        [&session, option](bool on) { session.setView(option, on); });
}

void fillViewMenu(QMenu& menu, MainWindow& window)
{
    Session& session = window.session();
    menu.addAction(Tr::tr("Prese&nt"), Qt::Key_F11, &window,
                   [&] { window.setPresenting(!session.isPresenting()); });
    addCompare(menu, window);
    addSwitch(menu, session, Tr::tr("Hide &Answer"), &ViewOptions::hideAnswer)
        ->setShortcut(hideAnswerKeys);
    menu.addSeparator();

    window.enableWhen(menu.addAction(Tr::tr("&Follow a Card…"), QKeySequence::Find, &window,
                                     [&window] { openFollowDialog(&window, window.session()); }),
                      [&session] { return session.timeline() != nullptr; });
    window.enableWhen(menu.addAction(Tr::tr("&Stop Following"), Qt::CTRL | Qt::SHIFT | Qt::Key_F,
                                     &session, [&session] { session.followNothing(); }),
                      [&session] { return session.view().followed || session.view().litCycle; });
    fillZoomMenu(*menu.addMenu(Tr::tr("&Zoom")), window.panes());
    menu.addSeparator();

    addSwitch(menu, session, Tr::tr("Number fro&m 0"), &ViewOptions::numberFromZero);
    addSwitch(menu, session, Tr::tr("&Turtle and Hare"), &ViewOptions::turtleAndHare);
    window.enableWhen(
        menu.addAction(Tr::tr("Word on the &Edge…"), &window, [&window] { askEdgeWord(window); }),
        [&session] {
            const auto hasWord = [](const Plan& plan) {
                return plan.deck.size() >= smallestDeckWithAWord && !plan.routine().isRandom();
            };
            return hasWord(session.plan()) || hasWord(session.scene().pinned.value_or(Plan{}));
        });
    fillAppearanceMenu(*menu.addMenu(Tr::tr("A&ppearance")), session);
}

} // namespace faro::ui
