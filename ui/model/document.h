#pragma once

#include "document_state.h"
#include "run.h"

#include <QObject>
#include <QUndoStack>

#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

namespace faro::ui {

/// The most work that the window accepts, measured as size × moves, and also × rounds if the
/// routine is random. It is a tenth of the command line's limit.
inline constexpr std::uint64_t windowCardMoves = 100'000'000;

/// The most memory that the undo history may use. The latest edit can be undone whatever its size.
inline constexpr std::size_t undoBytes = std::size_t{128} << 20;

/// These throw InputError if the window cannot work with a plan.
void checkForWindow(const Plan& plan);
void checkForWindow(const DocumentState& state);

/// Pages, the scene that is being shown of them, and the history of the edits to its plans.
class Document : public QObject {
    Q_OBJECT

public:
    /// `place` returns where the user is on the timeline, which each edit remembers.
    explicit Document(std::function<Stop()> place = [] { return Stop{}; });

    const DocumentState& state() const { return m_state; }
    const Scene& scene() const { return m_state.scene; }
    const Plan& plan() const { return m_state.scene.plan; }
    const Origin& origin() const { return m_state.origin; }
    const Page& page() const { return m_state.contents.pages[m_state.page]; }
    QUndoStack& undoStack() { return m_undoStack; }

    /// Starts afresh, with no undo history. Throws as checkForWindow does, and then changes
    /// nothing.
    void load(DocumentState state);

    /// Shows a page as it was written, from `at`. If that replaces work, it can be undone.
    void turnTo(std::size_t page, const Stop& at);
    /// Returns the latest work that the turn of a page has replaced. Nobody chose to lose it.
    std::optional<Scene> putAside() const;
    /// Undoes edits until that work, if there is any, is shown again.
    void bringBackPutAside();

    void setView(const ViewOptions& view);

    /// Replaces the plan as one edit that can be undone. `what` completes the menu text "Undo …".
    /// This and the other edits throw as checkForWindow does, and then change nothing.
    void edit(Plan plan, const QString& what);
    /// Makes a tool's result a new, untitled document, so that Save cannot write it over the file
    /// that was open. Undo brings back the old plan together with its file.
    void replace(Plan plan, const QString& what);
    /// Pins the plan, so that another can be compared with it, or takes the pinned plan away.
    void setComparing(bool comparing);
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

    /// Returns the plan with the top `size` cards of its list, or with jokers added to a full deck.
    /// If neither is possible, the deck becomes the numbers 1 to `size`.
    Plan resized(DeckSize size) const;
    void resize(DeckSize size);

    /// Returns what Save writes: one page, with the scene where the user is in it.
    Contents toSave() const { return {{Page{scene(), {}, m_place()}}}; }
    /// Notes that toSave() is now in a file. A lesson stays as it is, as only a copy was saved.
    void markSaved(Origin origin);

    /// Sets the decks that are stored elsewhere, and so are no unsaved work.
    void setMyDecks(NamedDecks decks);

    /// Returns whether the scene holds anything that its page does not. In a lesson or an untitled
    /// document, only work counts (see holdsWork). `keepsPinned` leaves the pinned plan out.
    bool isModified(bool keepsPinned = false) const;

    /// Returns whether the document is modified, or its file has been removed or changed. This
    /// reads the file.
    bool hasUnsavedWork(bool keepsPinned = false) const;

Q_SIGNALS:
    /// Emitted when the scene has changed. `at` is where to show it, unless that is left open.
    void sceneChanged(const std::optional<faro::ui::Stop>& at);

    /// Emitted when anything in state() has changed, or whether it counts as modified.
    void stateChanged();

    void workPutAside();

private:
    class Command;

    void push(Scene scene, const QString& what, std::optional<DocumentState> file = {});
    void announce(const std::optional<Stop>& at);
    void trimHistory();
    int latestPageTurn() const; ///< Its index in the undo history, or -1.

    std::function<Stop()> m_place;
    DocumentState m_state;
    NamedDecks m_myDecks = std::make_shared<const std::vector<NamedDeck>>();
    bool m_rebuildingHistory = false;
    QUndoStack m_undoStack;
};

} // namespace faro::ui
