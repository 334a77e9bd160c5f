#pragma once

#include <QKeySequence>

#include <functional>

class QWidget;

namespace faro::ui {

/// Makes `keys` call `act` while the focus is in `widget`, unless a child uses them itself. A
/// QShortcut cannot do this for keys that a menu also has, because Qt then triggers neither.
void claimKeys(QWidget& widget, QKeySequence::StandardKey keys, std::function<void()> act);

/// Leaves the keys for Undo and Redo to the menu, for a field whose typing edits the document at
/// once.
void leaveUndoToTheDocument(QWidget& field);

} // namespace faro::ui
