#pragma once

#include <QKeySequence>
#include <QList>

namespace faro::ui {

/// The usual keys for a command, which some systems lack, and then the system's own.
inline QList<QKeySequence> keysFor(QKeySequence::StandardKey standard,
                                   const QList<QKeySequence>& usual)
{
    QList<QKeySequence> keys = QKeySequence::keyBindings(standard);
    keys.removeIf([&usual](const QKeySequence& key) { return usual.contains(key); });
    return usual + keys;
}

} // namespace faro::ui
