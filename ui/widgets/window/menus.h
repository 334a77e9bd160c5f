#pragma once

class QMenu;

// Each fills one menu of the main window.
namespace faro::ui {

class MainWindow;

void fillEditMenu(QMenu& menu, MainWindow& window);
void fillViewMenu(QMenu& menu, MainWindow& window);
void fillShuffleMenu(QMenu& menu, MainWindow& window);
void fillToolsMenu(QMenu& menu, MainWindow& window);
void fillHelpMenu(QMenu& menu, MainWindow& window);

/// Opens the dialog that prints cards: in the bingo caller, or on its own if another copy has the
/// game.
void askForBingoCards(MainWindow& window);

} // namespace faro::ui
