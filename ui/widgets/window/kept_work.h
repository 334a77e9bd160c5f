#pragma once

#include <functional>

// What is asked at the start and end of a run, so that no work is lost between two.
namespace faro::ui {

class MainWindow;

/// Says what could not be brought back, and offers the work that other copies of Faro left.
void greetWithKeptWork(MainWindow& window);

/// Calls `quit` once every task has ended and all work is on disk, or the user has given it up.
void prepareToQuit(MainWindow& window, const std::function<void()>& quit);

} // namespace faro::ui
