#include "document.h"

#include "work.h"

#include <faro/recognition.h>
#include <faro/workbench.h>

#include <QScopedValueRollback>

#include <algorithm>
#include <memory>
#include <optional>
#include <ranges>
#include <vector>

namespace faro::ui {
namespace {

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

/// Every edit is the same command: it holds the plan before it and the plan after, and the step at
/// which the user left each.
class Document::Command : public QUndoCommand {
public:
    Command(Document& document, Plan before, Plan after, const QString& what)
        : QUndoCommand(what), m_document(document), m_before(std::move(before)),
          m_after(std::move(after)), m_stepBefore(document.m_place())
    {
    }

    std::unique_ptr<Command> copy() const
    {
        auto other = std::make_unique<Command>(m_document, m_before, m_after, text());
        other->m_stepBefore = m_stepBefore;
        other->m_stepAfter = m_stepAfter;
        other->m_otherOrigin = m_otherOrigin;
        return other;
    }

    /// Makes the plan after this command an untitled document.
    void leaveFile() { m_otherOrigin.emplace(); }

    /// What only this command keeps alive.
    std::size_t bytes() const
    {
        return (m_before.deck == m_after.deck ? 0 : m_before.deck.bytes())
               + 2 * (m_before.routine().moves().size_bytes() + m_before.routine().text().size());
    }

    void undo() override
    {
        if (m_document.m_rebuildingHistory)
            return;
        m_stepAfter = m_document.m_place();
        turnTo(m_before);
        Q_EMIT m_document.returnedTo(m_stepBefore);
    }

    void redo() override
    {
        if (m_document.m_rebuildingHistory)
            return;
        turnTo(m_after);
        if (m_stepAfter)
            Q_EMIT m_document.returnedTo(*m_stepAfter);
    }

private:
    void turnTo(const Plan& plan)
    {
        if (m_otherOrigin)
            std::swap(m_document.m_origin, *m_otherOrigin);
        m_document.show(plan);
    }

    Document& m_document;
    Plan m_before;
    Plan m_after;
    Count m_stepBefore;
    std::optional<Count> m_stepAfter; ///< Empty until the edit has been undone.
    /// If this command changes the document's file, the one that the document does not have now.
    std::optional<Origin> m_otherOrigin;
};

struct Document::Aside {
    KeptDocument kept;
    Plan given;
    std::vector<std::unique_ptr<Command>> history;
    int index = 0;
    int cleanIndex = 0;
};

void checkForWindow(const Plan& plan)
{
    if (plan.routine().isOnePerfectShuffle())
        plan.routine().checkCountable(plan.deck.size());
    else
        plan.routine().check(plan.deck.size(), 1, windowCardMoves);
}

Document::Document()
{
    // The stack moves its index only after a command has run, so `changed` comes too early for
    // this.
    connect(&m_undoStack, &QUndoStack::cleanChanged, this, &Document::storageChanged);
}

Document::~Document()
{
    m_undoStack.disconnect(
        this); // It clears itself as it goes, after the members that listeners read.
}

void Document::edit(Plan plan, const QString& what)
{
    checkForWindow(plan);
    if (plan == m_plan)
        return;
    if (endsAsMeant(plan)) {
        plan.marks.clear();
        plan.meantOrder.reset();
    }
    m_undoStack.push(new Command(*this, m_plan, std::move(plan), what));
    trimHistory();
}

void Document::replace(Plan plan, const QString& what)
{
    checkForWindow(plan);
    auto command = std::make_unique<Command>(*this, m_plan, std::move(plan), what);
    command->leaveFile();
    m_undoStack.push(command.release());
    trimHistory();
}

void Document::trimHistory()
{
    std::vector<std::unique_ptr<Command>> latest;
    std::size_t bytes = 0;
    for (int index = m_undoStack.count() - 1; index >= 0; --index) {
        const auto& command = static_cast<const Command&>(*m_undoStack.command(index));
        bytes += command.bytes();
        if (bytes > undoBytes && !latest.empty())
            break;
        latest.push_back(command.copy());
    }
    if (std::ssize(latest) == m_undoStack.count())
        return;
    // QUndoStack cannot drop its oldest commands, so it is filled again with the rest.
    const QScopedValueRollback rebuilding(m_rebuildingHistory, true);
    m_undoStack.clear();
    m_undoStack.resetClean();
    for (auto& command : std::views::reverse(latest))
        m_undoStack.push(command.release());
}

void Document::show(const Plan& plan)
{
    m_plan = plan;
    Q_EMIT changed();
}

Plan Document::withDeck(Deck deck) const
{
    Plan plan = m_plan;
    plan.deck = std::move(deck);
    plan.wholeList.reset();
    if (plan.marks.empty() || plan.deck == m_plan.deck)
        return plan;
    const auto places =
        plan.deck.size() <= largestNamedDeck ? matchCards(m_plan.deck, plan.deck) : std::nullopt;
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
    Plan plan = m_plan;
    if (routine.text() != plan.routine().text())
        plan.steps = stepsOf(routine);
    edit(std::move(plan), what);
}

void Document::setSteps(const std::optional<Routine>& steps, const QString& what)
{
    Plan plan = m_plan;
    plan.steps = steps;
    edit(std::move(plan), what);
}

void Document::setSeed(Seed seed)
{
    Plan plan = m_plan;
    plan.seed = seed;
    edit(std::move(plan), tr("Change Seed"));
}

void Document::setMarks(std::vector<Index> cards)
{
    std::ranges::sort(cards);
    cards.erase(std::ranges::unique(cards).begin(), cards.end());
    if (cards.size() > mostMarks)
        throw InputError(message("Too many marks: the limit is %1.", mostMarks));
    Plan plan = m_plan;
    plan.marks = std::move(cards);
    plan.meantOrder.reset();
    edit(std::move(plan), tr("Change Marks"));
}

void Document::toggleMark(Index card)
{
    std::vector<Index> marks = m_plan.marks;
    if (std::erase(marks, card) == 0)
        marks.push_back(card);
    setMarks(std::move(marks));
}

void Document::setRepeatsUntilHome(bool repeats)
{
    Plan plan = m_plan;
    plan.repeatsUntilHome = repeats;
    edit(std::move(plan), tr("Repeat Until Home"));
}

void Document::resize(DeckSize size)
{
    if (size == m_plan.deck.size())
        return;
    const Deck whole = m_plan.wholeList.value_or(m_plan.deck);
    const std::optional<Deck> list = resizedList(whole, size);
    Plan plan = withDeck(list.value_or(Deck(size)));
    if (list || whole.isNumbered())
        plan.marks.assign(m_plan.marks.begin(), std::ranges::lower_bound(m_plan.marks, size));
    if (list && size != whole.size())
        plan.wholeList = whole;
    edit(std::move(plan), tr("Change Size"));
}

void Document::load(const Plan& plan, Origin origin)
{
    start(plan, std::move(origin), plan, true);
}

void Document::restore(const KeptDocument& kept)
{
    start(kept.plan, kept.origin, {}, !kept.isModified);
}

void Document::start(const Plan& plan, Origin origin, const Plan& given, bool isClean)
{
    checkForWindow(plan);
    {
        // Nobody may hear of the new file while the plan is still the old one.
        const QSignalBlocker quiet(this);
        m_origin = std::move(origin);
        m_given = given;
        m_undoStack.clear();
        if (!isClean)
            m_undoStack.resetClean();
    }
    show(plan);
}

void Document::setAside()
{
    m_aside = std::make_unique<Aside>(
        Aside{toKeep(), m_given, {}, m_undoStack.index(), m_undoStack.cleanIndex()});
    for (int index = 0; index < m_undoStack.count(); ++index)
        m_aside->history.push_back(static_cast<const Command*>(m_undoStack.command(index))->copy());
}

void Document::takeBack()
{
    const std::unique_ptr<Aside> aside = std::move(m_aside);
    {
        const QSignalBlocker quiet(this);
        const QScopedValueRollback rebuilding(m_rebuildingHistory, true);
        m_origin = aside->kept.origin;
        m_given = aside->given;
        m_undoStack.clear();
        for (auto& command : aside->history)
            m_undoStack.push(command.release());
        m_undoStack.setIndex(aside->cleanIndex);
        if (aside->cleanIndex < 0)
            m_undoStack.resetClean();
        else
            m_undoStack.setClean();
        m_undoStack.setIndex(aside->index);
    }
    show(aside->kept.plan);
}

KeptDocument Document::toKeep() const
{
    return m_aside ? m_aside->kept : KeptDocument{m_plan, m_origin, isModified()};
}

void Document::markSaved(Origin origin)
{
    m_origin = std::move(origin);
    m_undoStack.setClean();
    Q_EMIT storageChanged();
}

void Document::setMyDecks(std::shared_ptr<const std::vector<NamedDeck>> decks)
{
    m_myDecks = std::move(decks);
    Q_EMIT storageChanged();
}

bool Document::isModified() const
{
    if (!m_origin.path.isEmpty())
        return !m_undoStack.isClean();
    // What an example supplied is two clicks away.
    Plan own = m_plan;
    if (own.wholeList.value_or(own.deck) == m_given.deck)
        own = {.steps = own.steps, .marks = own.marks};
    if (own.routine().text() == m_given.routine().text())
        own.steps.reset();
    if (own.marks == m_given.marks)
        own.marks.clear();
    return holdsWork(own, *m_myDecks);
}

bool Document::hasUnsavedWork() const
{
    return isModified() || (!m_origin.path.isEmpty() && hasChangedOnDisk(m_origin));
}

} // namespace faro::ui

#include "moc_document.cpp"
