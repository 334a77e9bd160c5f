#pragma once

#include <functional>

// The questions that Faro asks when it starts and quits, so that no work is lost between runs.
namespace faro::ui {

class MainWindow;

/// Reports any work that could not be restored, offers to open work left by second instances of an
/// earlier release, and lets each room greet the user. Calls `then` after the user's last answer.
void greetWithKeptWork(MainWindow& window, const std::function<void()>& then = [] {});

/// Reports any automatically saved files that have been found to be unreadable. Calls `then` when
/// the user dismisses the message, or at once if there are none.
void reportLostWork(MainWindow& window, const std::function<void()>& then = [] {});

/// Calls `quit` once all work is on disk, or the user has agreed to lose it.
void prepareToQuit(MainWindow& window, const std::function<void()>& quit);

} // namespace faro::ui
