#pragma once

#include <functional>

// What is asked at the start and end of a run, so that no work is lost between two.
namespace faro::ui {

class MainWindow;

/// Says what could not be brought back, offers what second copies of an earlier release left, and
/// says if a game of bingo is waiting. Calls `then` after the last answer.
void greetWithKeptWork(MainWindow& window, const std::function<void()>& then = [] {});

/// Says which kept files could not be read, if any have turned up. Calls `then` once that is read.
void reportLostWork(MainWindow& window, const std::function<void()>& then = [] {});

/// Calls `quit` once all work is on disk, or the user has given it up.
void prepareToQuit(MainWindow& window, const std::function<void()>& quit);

} // namespace faro::ui
