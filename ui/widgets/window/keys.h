#pragma once

#include <QKeySequence>
#include <QList>

namespace faro::ui {

class MainWindow;

/// Returns the shortcuts for a command: first the `usual` ones, which some platforms lack, and then
/// the platform's own.
QList<QKeySequence> keysFor(QKeySequence::StandardKey standard, const QList<QKeySequence>& usual);

/// Returns Ctrl with a digit from 0 to 4, and with what that key types on a French keyboard, whose
/// digits need Shift.
QList<QKeySequence> controlAndDigit(int digit);

/// Gives the window a key for each of its main controls. No menu repeats a control, so these are
/// actions of the window itself, and Help ▸ Mouse and Keys lists those that have a text.
void addKeysOfControls(MainWindow& window);

} // namespace faro::ui
