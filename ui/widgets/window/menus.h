#pragma once

#include <QKeySequence>

class QAction;
class QMenu;

// Functions that fill the menus of the main window.
namespace faro::ui {

class MainWindow;
class Session;
struct ViewOptions;

void fillEditMenu(QMenu& menu, MainWindow& window);
void fillViewMenu(QMenu& menu, MainWindow& window);
void fillShuffleMenu(QMenu& menu, MainWindow& window);
void fillMagicMenu(QMenu& menu, MainWindow& window);
void fillLessonsMenu(QMenu& menu, MainWindow& window);
void fillHelpMenu(QMenu& menu, MainWindow& window);

/// Adds an item that turns one of the scene's switches on and off.
QAction* addSwitch(QMenu& menu, Session& session, const QString& name, bool ViewOptions::* option);

} // namespace faro::ui
