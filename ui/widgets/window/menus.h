#pragma once

class QMenu;

// Each fills one menu of the main window.
namespace faro::ui {

class BingoWindow;
class MainWindow;

void fillEditMenu(QMenu& menu, MainWindow& window);
void fillViewMenu(QMenu& menu, MainWindow& window);
void fillShuffleMenu(QMenu& menu, MainWindow& window);
void fillToolsMenu(QMenu& menu, MainWindow& window);
void fillHelpMenu(QMenu& menu, MainWindow& window);

/// Brings the window's bingo caller to the front.
BingoWindow& showBingo(MainWindow& window);

} // namespace faro::ui
