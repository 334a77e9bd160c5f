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
    const Page& page() const { return m_state.presentPage(); }
    QUndoStack& undoStack() { return m_undoStack; }

    /// Starts afresh, with no undo history. Throws as checkForWindow does, and then changes
    /// nothing.
    void load(DocumentState state);

    /// Changes how the plans are shown. It can be undone only while it changes a lesson's page.
    void setView(const ViewOptions& view);
    /// Takes away an option that cannot be shown. Nobody asked for that, so it is never an edit.
    void correctView(const ViewOptions& view);

    /// Shows a lesson's page as it was written, from `at`. Any work that this replaces is put
    /// aside, and can be had back by Undo. `at` is a copy, since it may belong to a page that the
    /// turn replaces.
    void turnTo(std::size_t page, Stop at);
    /// Shows the latest work that was put aside, if there is any, in place of the scene.
    void bringBackPutAside();
    /// Starts or stops editing a lesson's pages.
    void setEditsPages(bool edits);
    enum class Joins { no, theSameEdit };
    /// Replaces a lesson's state as one edit, and shows it from `at` if that is given. Typing joins
    /// the same edit of the same page, so that it is undone as a whole.
    void revise(DocumentState state, const QString& what, const std::optional<Stop>& at = {},
                Joins joins = Joins::no);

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

    /// Returns a file of one page, which has the scene where the user is in it.
    Contents sceneToSave() const { return {{Page{scene(), {}, m_place()}}}; }
    /// Returns what Save writes: that, or all the pages of a lesson.
    Contents toSave() const { return m_isLesson ? withPageKept(m_state).contents : sceneToSave(); }
    /// Notes that toSave() is now in a file.
    void markSaved(Origin origin);
    /// Sets the decks that are stored elsewhere, and so are no unsaved work.
    void setMyDecks(NamedDecks decks);

    /// Returns whether the scene holds anything that its page does not. In a lesson or an untitled
    /// document, only work counts (see holdsWork). `keepsPinned` leaves the pinned plan out.
    /// While pages are edited the scene is its page, and so is never modified.
    bool isModified(bool keepsPinned = false) const;

    /// Returns whether the document is modified, or its file has been removed or changed. This
    /// reads the file.
    bool hasUnsavedWork(bool keepsPinned = false) const;

    /// Returns whether a lesson has unsaved pages, or work that was tried on one.
    bool hasWorkInLesson() const
    {
        return m_state.hasUnsavedPages || !m_state.putAside.empty() || isModified();
    }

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

    std::function<Stop()> m_place;
    DocumentState m_state;
    bool m_isLesson = false;
    std::optional<Contents> m_savedPages; ///< A lesson as it was opened or last saved.
    NamedDecks m_myDecks = std::make_shared<const std::vector<NamedDeck>>();
    bool m_rebuildingHistory = false;
    QUndoStack m_undoStack;
};

} // namespace faro::ui
