#pragma once

#include "plan.h"

#include <QObject>
#include <QUndoStack>

namespace faro::ui {

/// The plan that the user edits, and its undo history.
class Document : public QObject {
    Q_OBJECT

public:
    const Plan& plan() const { return m_plan; }
    QUndoStack& undoStack() { return m_undoStack; }

    /// `what` completes "Undo …". Throws InputError, changing nothing, if the window cannot work
    /// with the plan.
    void edit(Plan plan, const QString& what);

    /// Changes to the numbers 1 to `size`, unless that is the size already. Throws as edit does.
    void resize(DeckSize size);

Q_SIGNALS:
    void changed();

private:
    class Swap;

    Plan m_plan;
    QUndoStack m_undoStack;
};

} // namespace faro::ui
