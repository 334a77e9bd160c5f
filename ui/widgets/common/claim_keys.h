#pragma once

#include <QKeySequence>
#include <QList>

#include <functional>

class QWidget;

namespace faro::ui {

/// Makes `keys` call `act` while the focus is in `widget`, unless a child uses them itself. A
/// QShortcut cannot do this for keys that a menu also has, because Qt then triggers neither.
void claimKeys(QWidget& widget, QKeySequence::StandardKey keys, std::function<void()> act);

/// Leaves the keys for Undo and Redo to the menu, for a field whose typing edits the document at
/// once.
void leaveUndoToTheDocument(QWidget& field);

/// Returns B, M, S or the full stop, with what its key types on a Russian layout. Qt finds the
/// Latin letter by itself only if Ctrl is held, or a Latin layout is installed too.
QList<QKeySequence> withRussianKey(Qt::Key key);

} // namespace faro::ui
