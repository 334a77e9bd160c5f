#include "document.h"

#include "work.h"

#include <faro/workbench.h>

#include <QScopedValueRollback>

#include <algorithm>
#include <memory>
#include <utility>

namespace faro::ui {
namespace {

std::size_t bytesOfRoutine(const Plan& plan)
{
    return 2 * (plan.routine().moves().size_bytes() + plan.routine().text().size());
}

/// Returns the memory that an old scene holds apart from the next, which may share its decks.
std::size_t bytesOfOld(const Scene& old, const Scene& next)
{
    const auto bytesOf = [](const Plan& plan, const Plan& after) {
        return (plan.deck == after.deck ? 0 : plan.deck.bytes()) + bytesOfRoutine(plan);
    };
    return bytesOf(old.plan, next.plan)
           + (old.pinned ? bytesOf(*old.pinned, next.pinned.value_or(next.plan)) : 0);
}

std::size_t bytesOfPages(const DocumentState& state)
{
    std::size_t bytes = 0;
    for (const Page& page : state.contents.pages)
        bytes += sizeof page + bytesOfRoutine(page.scene.plan);
    return bytes;
}

bool endsAsMeant(const Plan& plan)
{
    if (!plan.meantOrder || plan.meantOrder->size() != plan.deck.size()
        || plan.routine().isRandom())
        return false;
    return plan.meantOrder
           == (plan.steps
                   ? plan.deck.rearranged(plan.steps->permutation(plan.deck.size()).sources())
                   : plan.deck);
}

} // namespace

/// Every edit is the same command. It holds what the document does not have now, and both undo and
/// redo exchange that for the document's own.
class Document::Command : public QUndoCommand {
public:
    struct Other {
        Scene scene;
        std::optional<Stop> place{}; ///< Where the user left that scene.
        /// The rest of the state, for any edit of a lesson and for one that changes the file.
        std::optional<DocumentState> rest{};
        Joins joins = Joins::no;
        std::size_t bytes = 0; ///< Roughly the memory that only this command keeps alive.
    };

    Command(Document& document, Other other, const QString& what)
        : QUndoCommand(what), m_document(document), m_other(std::move(other))
    {
    }

    std::unique_ptr<Command> copy() const
    {
        return std::make_unique<Command>(m_document, m_other, text());
    }
    std::size_t bytes() const { return m_other.bytes; }

    int id() const override { return m_other.joins == Joins::no ? -1 : 0; }
    bool mergeWith(const QUndoCommand* later) override
    {
        return later->text() == text()
               && static_cast<const Command*>(later)->m_other.rest->page == m_other.rest->page;
    }

    void undo() override { redo(); }
    void redo() override
    {
        if (m_document.m_rebuildingHistory)
            return;
        DocumentState& state = m_document.m_state;
        const Scene before = state.scene;
        const std::optional<Stop> place = std::exchange(m_other.place, m_document.m_place());
        if (m_other.rest)
            std::swap(state, *m_other.rest);
        if (m_document.m_isLesson) {
            state.origin = m_other.rest->origin; // Saving is never undone.
            state.scene = m_other.scene;
        } else {
            state.scene = withPlan(before, m_other.scene.plan);
            state.scene.pinned = m_other.scene.pinned;
        }
        m_other.scene = before;
        m_document.announce(place);
    }

private:
    Document& m_document;
    Other m_other;
};

void checkForWindow(const Plan& plan)
{
    if (plan.routine().isOnePerfectShuffle())
        plan.routine().checkCountable(plan.deck.size());
    else
        plan.routine().check(plan.deck.size(), 1, windowCardMoves);
}

void checkForWindow(const DocumentState& state)
{
    const auto check = [](const Scene& scene) {
        checkForWindow(scene.plan);
        if (scene.pinned)
            checkForWindow(*scene.pinned);
    };
    check(state.scene);
    for (const Page& page : state.contents.pages)
        check(page.scene);
    std::ranges::for_each(state.putAside, check);
}

Document::Document(std::function<Stop()> place) : m_place(std::move(place)) {}

void Document::load(DocumentState state)
{
    checkForWindow(state);
    m_undoStack.clear();
    m_state = std::move(state);
    m_isLesson = m_state.isLesson();
    m_savedPages = m_state.hasUnsavedPages ? std::nullopt : std::optional(m_state.contents);
    announce(m_state.scene.plan.hasSameTimelineAs(page().scene.plan) ? page().opening : Stop{});
}

void Document::setView(const ViewOptions& view)
{
    if (!m_state.editsPages) {
        correctView(view);
    } else if (view != scene().view) {
        DocumentState next = m_state;
        next.scene.view = view;
        revise(std::move(next), tr("Change the Page"));
    }
}

void Document::correctView(const ViewOptions& view)
{
    if (std::exchange(m_state.scene.view, view) != view)
        announce({});
}

void Document::turnTo(std::size_t page, Stop at)
{
    DocumentState next = withPageKept(m_state);
    next.page = page;
    next.scene = next.presentPage().scene;
    if (isModified()) {
        next.putAside.push_back(scene());
        revise(std::move(next), tr("Turn the Page"), std::move(at));
        Q_EMIT workPutAside();
    } else {
        m_state = std::move(next);
        announce(std::move(at));
    }
}

void Document::bringBackPutAside()
{
    if (m_state.putAside.empty())
        return;
    DocumentState next = withPageKept(m_state);
    next.editsPages = false;
    next.scene = next.putAside.back();
    next.putAside.pop_back();
    revise(std::move(next), tr("Turn the Page"), Stop{});
}

void Document::setEditsPages(bool edits)
{
    // What was only being tried must not become the page.
    if (edits && !m_state.editsPages)
        turnTo(m_state.page, page().opening);
    m_state = withPageKept(std::move(m_state));
    m_state.editsPages = edits;
    announce({});
}

void Document::revise(DocumentState state, const QString& what, const std::optional<Stop>& at,
                      Joins joins)
{
    const std::size_t bytes = bytesOfPages(m_state) + bytesOfOld(scene(), state.scene);
    m_undoStack.push(new Command(*this, {state.scene, at, state, joins, bytes}, what));
    trimHistory();
}

void Document::edit(Plan plan, const QString& what)
{
    checkForWindow(plan);
    if (plan == scene().plan)
        return;
    if (endsAsMeant(plan)) {
        plan.marks.clear();
        plan.meantOrder.reset();
    }
    push({std::move(plan), scene().pinned}, what);
}

void Document::replace(Plan plan, const QString& what)
{
    checkForWindow(plan);
    push({std::move(plan), scene().pinned}, what, DocumentState{});
}

void Document::setComparing(bool comparing)
{
    if (comparing != scene().pinned.has_value())
        push({plan(), comparing ? std::optional(plan()) : std::nullopt},
             comparing ? tr("Compare") : tr("Stop Comparing"));
}

void Document::push(Scene scene, const QString& what, std::optional<DocumentState> file)
{
    if (m_isLesson) {
        DocumentState next = m_state;
        next.scene = withPlan(next.scene, std::move(scene.plan));
        next.scene.pinned = std::move(scene.pinned);
        revise(std::move(next), what);
        return;
    }
    const std::size_t bytes = bytesOfOld(m_state.scene, scene);
    m_undoStack.push(
        new Command(*this, {std::move(scene), {}, std::move(file), Joins::no, bytes}, what));
    trimHistory();
}

void Document::announce(const std::optional<Stop>& at)
{
    m_state.hasUnsavedPages = m_isLesson && toSave() != m_savedPages;
    Q_EMIT sceneChanged(at);
    Q_EMIT stateChanged();
}

void Document::trimHistory()
{
    const auto commandAt = [this](int index) {
        return static_cast<const Command*>(m_undoStack.command(index));
    };
    int first = m_undoStack.count() - 1;
    for (std::size_t bytes = commandAt(first)->bytes(); first > 0; --first) {
        bytes += commandAt(first - 1)->bytes();
        if (bytes > undoBytes)
            break;
    }
    if (first == 0)
        return;
    std::vector<std::unique_ptr<Command>> latest;
    for (int index = first; index < m_undoStack.count(); ++index)
        latest.push_back(commandAt(index)->copy());
    // QUndoStack cannot drop its oldest commands, so it is filled again with the rest.
    const QScopedValueRollback rebuilding(m_rebuildingHistory, true);
    m_undoStack.clear();
    for (auto& command : latest)
        m_undoStack.push(command.release());
}

Plan Document::withDeck(Deck deck) const
{
    Plan plan = scene().plan;
    plan.deck = std::move(deck);
    plan.wholeList.reset();
    if (plan.marks.empty() || plan.deck == scene().plan.deck)
        return plan;
    const auto places = plan.deck.size() <= largestNamedDeck
                            ? matchCards(scene().plan.deck, plan.deck)
                            : std::nullopt;
    plan.marks.resize(places ? plan.marks.size() : 0);
    for (Index& card : plan.marks)
        card = (*places)[card];
    std::ranges::sort(plan.marks);
    return plan;
}

void Document::setDeck(Deck deck, const QString& what)
{
    edit(withDeck(std::move(deck)), what);
}

void Document::setRoutine(const Routine& routine, const QString& what)
{
    Plan plan = scene().plan;
    if (routine.text() != plan.routine().text())
        plan.steps = stepsOf(routine);
    edit(std::move(plan), what);
}

void Document::setSteps(const std::optional<Routine>& steps, const QString& what)
{
    Plan plan = scene().plan;
    plan.steps = steps;
    edit(std::move(plan), what);
}

void Document::setSeed(Seed seed)
{
    Plan plan = scene().plan;
    plan.seed = seed;
    edit(std::move(plan), tr("Change Seed"));
}

void Document::setMarks(std::vector<Index> cards)
{
    std::ranges::sort(cards);
    cards.erase(std::ranges::unique(cards).begin(), cards.end());
    if (cards.size() > mostMarks)
        throw InputError(message("Too many marks: the limit is %1.", mostMarks));
    Plan plan = scene().plan;
    plan.marks = std::move(cards);
    plan.meantOrder.reset();
    edit(std::move(plan), tr("Change Marks"));
}

void Document::toggleMark(Index card)
{
    std::vector<Index> marks = scene().plan.marks;
    if (std::erase(marks, card) == 0)
        marks.push_back(card);
    setMarks(std::move(marks));
}

void Document::setRepeatsUntilHome(bool repeats)
{
    Plan plan = scene().plan;
    plan.repeatsUntilHome = repeats;
    edit(std::move(plan), tr("Repeat Until Home"));
}

Plan Document::resized(DeckSize size) const
{
    if (size == scene().plan.deck.size())
        return scene().plan;
    const Deck whole = scene().plan.wholeList.value_or(scene().plan.deck);
    const std::optional<Deck> list = resizedList(whole, size);
    Plan plan = withDeck(list.value_or(Deck(size)));
    if (list || whole.isNumbered())
        plan.marks.assign(scene().plan.marks.begin(),
                          std::ranges::lower_bound(scene().plan.marks, size));
    if (list && size != whole.size())
        plan.wholeList = whole;
    return plan;
}

void Document::resize(DeckSize size)
{
    edit(resized(size), tr("Change Size"));
}

void Document::markSaved(Origin origin)
{
    m_savedPages = toSave();
    m_state.contents = *m_savedPages;
    m_state.origin = std::move(origin);
    m_state.hasUnsavedPages = false;
    Q_EMIT stateChanged();
}

void Document::setMyDecks(NamedDecks decks)
{
    m_myDecks = std::move(decks);
    Q_EMIT stateChanged();
}

bool Document::isModified(bool keepsPinned) const
{
    if (m_state.editsPages)
        return false;
    const Scene& given = page().scene;
    const auto isNewWork = [&](const Plan& plan) {
        return holdsWorkBeyond(plan, given.plan, *m_myDecks)
               && (!given.pinned || holdsWorkBeyond(plan, *given.pinned, *m_myDecks));
    };
    if (!keepsPinned && scene().pinned && isNewWork(*scene().pinned))
        return true;
    return origin().path.isEmpty() || m_isLesson ? isNewWork(plan()) : plan() != given.plan;
}

bool Document::hasUnsavedWork(bool keepsPinned) const
{
    return isModified(keepsPinned)
           || (!origin().path.isEmpty() && !m_isLesson && hasChangedOnDisk(origin()));
}

} // namespace faro::ui

#include "moc_document.cpp"
