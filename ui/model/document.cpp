#include "document.h"

#include "work.h"

#include <faro/workbench.h>

#include <QScopedValueRollback>

#include <algorithm>
#include <memory>
#include <ranges>
#include <utility>

namespace faro::ui {
namespace {

QString pageTurnText()
{
    return Document::tr("Turn the Page");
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

/// Every edit is the same command. It holds the plans that the document does not have now, and
/// both undo and redo exchange them for the document's own.
class Document::Command : public QUndoCommand {
public:
    struct Other {
        Scene scene;
        std::optional<Stop> place{}; ///< Where the user left that scene.
        std::optional<DocumentState>
            file{};            ///< Only a command that changes the file has its state.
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

    const Other& other() const { return m_other; }

    void undo() override { redo(); }

    void redo() override
    {
        if (m_document.m_rebuildingHistory)
            return;
        DocumentState& state = m_document.m_state;
        const Scene before = state.scene;
        const std::optional<Stop> place = std::exchange(m_other.place, m_document.m_place());
        state.scene = withPlan(before, m_other.scene.plan);
        state.scene.pinned = m_other.scene.pinned;
        m_other.scene = before;
        if (m_other.file) {
            std::swap(state.contents, m_other.file->contents);
            std::swap(state.origin, m_other.file->origin);
        }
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
}

Document::Document(std::function<Stop()> place) : m_place(std::move(place)) {}

void Document::load(DocumentState state)
{
    checkForWindow(state);
    m_undoStack.clear();
    m_state = std::move(state);
    announce(m_state.scene.plan.hasSameTimelineAs(page().scene.plan) ? page().opening : Stop{});
}

void Document::turnTo(std::size_t page, const Stop& at)
{
    const Scene& wanted = m_state.contents.pages.at(page).scene;
    const bool replacesWork = isModified();
    if (replacesWork) {
        const QSignalBlocker quiet(this); // The page is announced once it is whole.
        push(wanted, pageTurnText());
    }
    m_state.page = page;
    m_state.scene = wanted;
    announce(at);
    if (replacesWork)
        Q_EMIT workPutAside();
}

int Document::latestPageTurn() const
{
    int index = m_undoStack.index() - 1;
    while (index >= 0 && m_undoStack.text(index) != pageTurnText())
        --index;
    return index;
}

std::optional<Scene> Document::putAside() const
{
    const int index = latestPageTurn();
    if (index < 0)
        return {};
    return static_cast<const Command&>(*m_undoStack.command(index)).other().scene;
}

void Document::bringBackPutAside()
{
    if (const int index = latestPageTurn(); index >= 0)
        m_undoStack.setIndex(index);
}

void Document::setView(const ViewOptions& view)
{
    if (std::exchange(m_state.scene.view, view) != view)
        announce({});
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
    // Save never writes over a lesson, so a lesson need not be left.
    push({std::move(plan), scene().pinned}, what,
         m_state.contents.isLesson() ? std::nullopt : std::optional(DocumentState{}));
}

void Document::setComparing(bool comparing)
{
    if (comparing != scene().pinned.has_value())
        push({plan(), comparing ? std::optional(plan()) : std::nullopt},
             comparing ? tr("Compare") : tr("Stop Comparing"));
}

void Document::push(Scene scene, const QString& what, std::optional<DocumentState> file)
{
    const auto bytesOfOld = [](const Plan& old, const Plan& next) {
        return (old.deck == next.deck ? 0 : old.deck.bytes())
               + 2 * (old.routine().moves().size_bytes() + old.routine().text().size());
    };
    const std::optional<Plan>& pinned = m_state.scene.pinned;
    const std::size_t bytes =
        bytesOfOld(plan(), scene.plan)
        + (pinned ? bytesOfOld(*pinned, scene.pinned.value_or(scene.plan)) : 0);
    m_undoStack.push(new Command(*this, {std::move(scene), {}, std::move(file), bytes}, what));
    trimHistory();
}

void Document::announce(const std::optional<Stop>& at)
{
    Q_EMIT sceneChanged(at);
    Q_EMIT stateChanged();
}

void Document::trimHistory()
{
    std::vector<std::unique_ptr<Command>> latest;
    std::size_t bytes = 0;
    for (int index = m_undoStack.count() - 1; index >= 0; --index) {
        const auto& command = static_cast<const Command&>(*m_undoStack.command(index));
        bytes += command.other().bytes;
        if (bytes > undoBytes && !latest.empty())
            break;
        latest.push_back(command.copy());
    }
    if (std::ssize(latest) == m_undoStack.count())
        return;
    // QUndoStack cannot drop its oldest commands, so it is filled again with the rest.
    const QScopedValueRollback rebuilding(m_rebuildingHistory, true);
    m_undoStack.clear();
    for (auto& command : std::views::reverse(latest))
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
    if (m_state.contents.isLesson())
        return;
    m_state = {toSave(), std::move(origin)};
    Q_EMIT stateChanged();
}

void Document::setMyDecks(NamedDecks decks)
{
    m_myDecks = std::move(decks);
    Q_EMIT stateChanged();
}

bool Document::isModified(bool keepsPinned) const
{
    const Scene& given = page().scene;
    const auto isNewWork = [&](const Plan& plan) {
        return holdsWorkBeyond(plan, given.plan, *m_myDecks)
               && (!given.pinned || holdsWorkBeyond(plan, *given.pinned, *m_myDecks));
    };
    if (!keepsPinned && scene().pinned && isNewWork(*scene().pinned))
        return true;
    return origin().path.isEmpty() || m_state.contents.isLesson() ? isNewWork(plan())
                                                                  : plan() != given.plan;
}

bool Document::hasUnsavedWork(bool keepsPinned) const
{
    return isModified(keepsPinned)
           || (!origin().path.isEmpty() && !m_state.contents.isLesson()
               && hasChangedOnDisk(origin()));
}

} // namespace faro::ui

#include "moc_document.cpp"
