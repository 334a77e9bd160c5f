#pragma once

#include "kept_document.h"

#include <QObject>
#include <QUndoStack>

#include <functional>

namespace faro::ui {

/// Size × moves, and × rounds where the routine is random: a tenth of the command line's limit.
inline constexpr std::uint64_t windowCardMoves = 100'000'000;

/// The memory that the undo history may hold. The latest edit can be undone whatever its size.
inline constexpr std::size_t undoBytes = std::size_t{128} << 20;

/// Throws InputError if the window cannot work with the plan.
void checkForWindow(const Plan& plan);

/// The plan that the user edits, its undo history, and the file that it belongs to.
class Document : public QObject {
    Q_OBJECT

public:
    Document();
    ~Document() override;

    const Plan& plan() const { return m_plan; }
    QUndoStack& undoStack() { return m_undoStack; }

    /// `what` completes "Undo …". Each edit throws as checkForWindow does, changing nothing.
    void edit(Plan plan, const QString& what);
    void setDeck(Deck deck, const QString& what);
    void setRoutine(const Routine& routine, const QString& what);
    void setSeed(Seed seed);
    /// With none, the routine is the `out` that stands in for no steps.
    void setSteps(const std::optional<Routine>& steps, const QString& what);
    /// Throws InputError past mostMarks.
    void setMarks(std::vector<Index> cards);
    void toggleMark(Index card);
    void setRepeatsUntilHome(bool repeats);
    /// The plan with other cards. Marks stay on theirs, if the new cards are the same ones.
    Plan withDeck(Deck deck) const;

    /// Takes that many from the top of a list, or adds jokers to a full deck. Failing those, it
    /// changes to the numbers 1 to `size`.
    void resize(DeckSize size);

    /// Starts afresh, with no undo history. Throws as checkForWindow does.
    void load(const Plan& plan, Origin origin = {});
    /// As load, but what the document holds may be unsaved work.
    void restore(const KeptDocument& kept);

    const Origin& origin() const { return m_origin; }
    void markSaved(Origin origin);

    /// Says which decks are kept elsewhere, and so are not work that the document must hold.
    void setKeptDecks(std::function<bool(const Deck&)> isKept);

    /// Whether it has been edited since it was opened or saved. In an untitled document, a size, a
    /// stack or a single move is too little to count.
    bool isModified() const;

    /// Whether it is modified, or its file has gone or changed. It reads that file.
    bool hasUnsavedWork() const;

Q_SIGNALS:
    void changed();

    /// The origin, or whether it is modified, while the plan stayed as it was.
    void storageChanged();

private:
    class Command;

    void start(const Plan& plan, Origin origin, const Plan& given, bool isClean);
    void show(const Plan& plan);
    void trimHistory();

    Plan m_plan;
    QUndoStack m_undoStack;
    bool m_rebuildingHistory = false;
    Origin m_origin;
    Plan m_given; ///< What an untitled document began with that was not the user's work.
    std::function<bool(const Deck&)> m_isKept;
};

} // namespace faro::ui
