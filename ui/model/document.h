#pragma once

#include "plan.h"

#include <QObject>
#include <QUndoStack>

namespace faro::ui {

/// Size × moves, and × rounds where the routine is random: a tenth of the command line's limit.
inline constexpr std::uint64_t windowCardMoves = 100'000'000;

/// The memory that the undo history may hold. The latest edit can be undone whatever its size.
inline constexpr std::size_t undoBytes = std::size_t{128} << 20;

/// Throws InputError if the window cannot work with the plan.
void checkForWindow(const Plan& plan);

/// The file that a document belongs to, as Faro last read or wrote it.
struct Origin {
    QString path{}; ///< Empty for an untitled document.
    QByteArray fingerprint{};

    bool operator==(const Origin&) const = default;
};

/// The plan that the user edits, its undo history, and the file that it belongs to.
class Document : public QObject {
    Q_OBJECT

public:
    const Plan& plan() const { return m_plan; }
    QUndoStack& undoStack() { return m_undoStack; }

    /// `what` completes "Undo …". If the new deck is a new version of a list, `revised` is that
    /// list, which is then no longer kept. Each edit throws as checkForWindow does, changing
    /// nothing.
    void edit(Plan plan, const QString& what, std::optional<Deck> revised = {});
    void setDeck(Deck deck, const QString& what);
    void setRoutine(Routine routine, const QString& what);
    void setSeed(Seed seed);
    /// With none, the routine is the `out` that stands in for no steps.
    void setSteps(const std::optional<Routine>& steps, const QString& what);
    /// Throws InputError past mostMarks.
    void setMarks(std::vector<Index> cards);
    void toggleMark(Index card);
    void setRepeatsUntilHome(bool repeats);
    /// The plan with other cards. Marks stay on theirs, if the new cards are the same ones.
    Plan withDeck(Deck deck) const;

    /// Changes to the same cards in another order.
    void reorder(Deck deck, const QString& what);

    /// Takes that many from the top of a list, or adds jokers to a full deck. Failing those, it
    /// changes to the numbers 1 to `size`.
    void resize(DeckSize size);
    /// The list that `resize` made the present deck from. Null if it did not.
    const Deck* wholeList() const;
    /// These are kept elsewhere, and so are never unsaved work.
    void setNamedLists(std::vector<Deck> lists);

    /// Starts afresh, with no undo history. Throws as checkForWindow does.
    void load(const Plan& plan, Origin origin = {}, bool saved = true);

    const Origin& origin() const { return m_origin; }
    void markSaved(const Plan& plan, Origin origin);

    /// Whether it has a list or a routine of the user's own that is in no file. A size, a stack or
    /// a single move is too little to ask about.
    bool hasUnsavedWork() const;

    /// As hasUnsavedWork, but for the list, which is kept whatever becomes of the document.
    bool hasUnsavedRoutine() const;

    /// Every list of the user's own that is in no file, the latest first. They outlast the
    /// document, until they are saved, revised or forgotten.
    const std::vector<Deck>& unsavedLists() const { return m_unsavedLists; }
    void keepList(const Deck& list);
    void forgetList(const Deck& list);

Q_SIGNALS:
    void changed();

    /// The origin, or the unsaved lists, while the plan stayed as it was.
    void storageChanged();

private:
    struct Edit {
        Plan before;
        Plan after;
        std::optional<Deck> revised;
    };
    class Command;

    void show(const Plan& plan);
    void trimHistory();
    bool hasUnsavedList() const;
    bool isOwnList(const Deck& deck) const;

    Plan m_plan;
    QUndoStack m_undoStack;
    bool m_rebuildingHistory = false;
    Origin m_origin;
    std::optional<Plan> m_saved = m_plan; ///< Empty where unsaved work was brought back.
    std::vector<Deck> m_unsavedLists;
    std::vector<Deck> m_namedLists;
    Deck m_wholeList{limits::smallestDeck};
    std::optional<Deck> m_resizedList; ///< What was last made of it.
};

} // namespace faro::ui
