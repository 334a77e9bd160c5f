#pragma once

#include <QKeySequence>
#include <QList>

namespace faro::ui {

/// Returns the shortcuts for a command: first the `usual` ones, which some platforms lack, and then
/// the platform's own.
inline QList<QKeySequence> keysFor(QKeySequence::StandardKey standard,
                                   const QList<QKeySequence>& usual)
{
    QList<QKeySequence> keys = QKeySequence::keyBindings(standard);
    keys.removeIf([&usual](const QKeySequence& key) { return usual.contains(key); });
    return usual + keys;
}

} // namespace faro::ui
