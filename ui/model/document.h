#pragma once

#include "plan.h"

#include <QObject>
#include <QUndoStack>

namespace faro::ui {

/// Size × moves, and × rounds where the routine is random: a tenth of the command line's limit.
inline constexpr std::uint64_t windowCardMoves = 100'000'000;

/// Throws InputError if the window cannot work with the plan.
void checkForWindow(const Plan& plan);

/// The plan that the user edits, its undo history, and the file that it belongs to.
class Document : public QObject {
    Q_OBJECT

public:
    const Plan& plan() const { return m_plan; }
    QUndoStack& undoStack() { return m_undoStack; }

    /// `what` completes "Undo …". Each edit throws as checkForWindow does, changing nothing.
    void edit(Plan plan, const QString& what);
    void setDeck(Deck deck, const QString& what);
    void setRoutine(Routine routine, const QString& what);

    void setSeed(Seed seed);

    /// Changes to the numbers 1 to `size`, unless that is the size already.
    void resize(DeckSize size);

    /// Starts afresh, with no undo history. Throws as checkForWindow does.
    void load(Plan plan, const QString& path = {}, bool saved = true);

    /// Empty until it is saved.
    const QString& path() const { return m_path; }
    void markSaved(const Plan& plan, const QString& path);

    /// Whether closing it would lose a list or a routine of the user's own. A size, a stack or a
    /// single move is too little to ask about.
    bool hasUnsavedWork() const;

Q_SIGNALS:
    void changed();
    void fileChanged();

private:
    class Swap;

    Plan m_plan;
    QUndoStack m_undoStack;
    QString m_path;
    std::optional<Plan> m_saved;
};

} // namespace faro::ui
