#pragma once

#include "kept_document.h"

#include <faro/recognition.h>

#include <QObject>
#include <QUndoStack>

#include <functional>
#include <memory>
#include <utility>
#include <vector>

namespace faro::ui {

/// The most work that the window accepts, measured as size × moves, and also × rounds if the
/// routine is random. It is a tenth of the command line's limit.
inline constexpr std::uint64_t windowCardMoves = 100'000'000;

/// The most memory that the undo history may use. The latest edit can be undone whatever its size.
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

    /// Replaces the plan as one edit that can be undone. `what` completes the menu text "Undo …".
    /// This and the other edits throw as checkForWindow does, and then change nothing.
    void edit(Plan plan, const QString& what);
    /// Makes a tool's result a new, untitled document, so that Save cannot write it over the file
    /// that was open. Undo brings back the old plan together with its file.
    void replace(Plan plan, const QString& what);
    void setDeck(Deck deck, const QString& what);
    void setRoutine(const Routine& routine, const QString& what);
    void setSeed(Seed seed);
    /// Sets the routine steps. If `steps` is empty, the plan plays a single `out`.
    void setSteps(const std::optional<Routine>& steps, const QString& what);
    /// Throws InputError if there are more than mostMarks cards.
    void setMarks(std::vector<Index> cards);
    void toggleMark(Index card);
    void setRepeatsUntilHome(bool repeats);
    /// Returns the plan with another deck. If the new deck has the same cards in another order, the
    /// marks stay on their cards.
    Plan withDeck(Deck deck) const;

    /// Takes the top `size` cards of a list, or adds jokers to a full deck of playing cards. If
    /// neither is possible, the deck becomes the numbers 1 to `size`.
    void resize(DeckSize size);

    /// Starts afresh, with no undo history. Throws as checkForWindow does.
    void load(const Plan& plan, Origin origin = {});
    /// Starts afresh as load() does, but the restored document may count as unsaved work.
    void restore(const KeptDocument& kept);

    /// Remembers the plan, its file and its undo history, while the document is lent to a lesson.
    void setAside();
    /// Brings back what was set aside, and drops whatever the document has become.
    void takeBack();
    /// Returns what should come back after a quit or a kill. That is what was set aside, if
    /// anything was.
    KeptDocument toKeep() const;

    const Origin& origin() const { return m_origin; }
    void markSaved(Origin origin);

    /// Sets the decks that are stored elsewhere, and so are no unsaved work.
    void setMyDecks(std::shared_ptr<const std::vector<NamedDeck>> decks);

    /// Sets how to ask for the step that the user is at, which each edit remembers.
    void setPlaceSource(std::function<Count()> place) { m_place = std::move(place); }

    /// Returns whether the document has been edited since it was opened or saved. An untitled
    /// document is modified if it holds work (see holdsWork).
    bool isModified() const;

    /// Returns whether the document is modified, or its file has been removed or changed. This
    /// reads the file.
    bool hasUnsavedWork() const;

Q_SIGNALS:
    void changed();

    /// Emitted after an undo or a redo, with the step at which the user left this plan.
    void returnedTo(const faro::Count& step);

    /// Emitted when the origin or the modified state changes, although the plan may not have.
    void storageChanged();

private:
    class Command;
    struct Aside;

    void start(const Plan& plan, Origin origin, const Plan& given, bool isClean);
    void show(const Plan& plan);
    void trimHistory();

    Plan m_plan;
    QUndoStack m_undoStack;
    bool m_rebuildingHistory = false;
    Origin m_origin;
    /// The plan that an untitled document began with, which does not count as the user's work.
    Plan m_given;
    std::shared_ptr<const std::vector<NamedDeck>> m_myDecks =
        std::make_shared<const std::vector<NamedDeck>>();
    std::function<Count()> m_place = [] { return Count(0); };
    std::unique_ptr<Aside> m_aside;
};

} // namespace faro::ui
