#include "document.h"

#include <faro/recognition.h>
#include <faro/stacks.h>
#include <faro/workbench.h>

#include <QScopedValueRollback>

#include <algorithm>
#include <ranges>

namespace faro::ui {
namespace {

/// Copying more labels would hold up the window.
constexpr DeckSize largestResizedList = 100'000;

bool isOwnRoutine(const Routine& routine)
{
    return routine.text() != toString(routine.moves().front());
}

} // namespace

/// Every edit is the same command: it holds the plan before it and the plan after.
class Document::Command : public QUndoCommand {
public:
    Command(Document& document, Edit edit, const QString& what)
        : QUndoCommand(what), m_document(document), m_edit(std::move(edit))
    {
    }

    const Edit& edit() const { return m_edit; }

    /// What only this command keeps alive.
    std::size_t bytes() const
    {
        const Plan& old = m_edit.before;
        return (old.deck == m_edit.after.deck ? 0 : old.deck.bytes())
               + 2 * (old.routine.moves().size_bytes() + old.routine.text().size());
    }

    void undo() override
    {
        if (m_edit.revised) {
            m_document.forgetList(m_edit.after.deck);
            if (*m_edit.revised != m_edit.before.deck)
                m_document.keepList(*m_edit.revised);
        }
        m_document.show(m_edit.before);
    }

    void redo() override
    {
        if (m_document.m_rebuildingHistory)
            return;
        if (m_edit.revised)
            std::erase(m_document.m_unsavedLists, *m_edit.revised);
        m_document.show(m_edit.after);
    }

private:
    Document& m_document;
    Edit m_edit;
};

void checkForWindow(const Plan& plan)
{
    if (!plan.routine.modulus(plan.deck.size()))
        plan.routine.check(plan.deck.size(), 1, windowCardMoves);
}

void Document::edit(Plan plan, const QString& what, std::optional<Deck> revised)
{
    checkForWindow(plan);
    if (plan == m_plan)
        return;
    m_undoStack.push(new Command(*this, {m_plan, std::move(plan), std::move(revised)}, what));
    trimHistory();
}

void Document::trimHistory()
{
    std::vector<std::pair<Edit, QString>> latest;
    std::size_t bytes = 0;
    for (int index = m_undoStack.count() - 1; index >= 0; --index) {
        const auto& command = static_cast<const Command&>(*m_undoStack.command(index));
        bytes += command.bytes();
        if (bytes > undoBytes && !latest.empty())
            break;
        latest.emplace_back(command.edit(), command.text());
    }
    if (std::ssize(latest) == m_undoStack.count())
        return;
    // QUndoStack cannot drop its oldest commands, so it is filled again with the rest.
    const QScopedValueRollback rebuilding(m_rebuildingHistory, true);
    m_undoStack.clear();
    for (auto& [edit, what] : std::views::reverse(latest))
        m_undoStack.push(new Command(*this, std::move(edit), what));
}

void Document::show(const Plan& plan)
{
    m_plan = plan;
    if (hasUnsavedList()) {
        std::erase(m_unsavedLists, m_plan.deck);
        m_unsavedLists.insert(m_unsavedLists.begin(), m_plan.deck);
    }
    Q_EMIT changed();
}

Plan Document::withDeck(Deck deck) const
{
    Plan plan = m_plan;
    plan.deck = std::move(deck);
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

void Document::setRoutine(Routine routine, const QString& what)
{
    Plan plan = m_plan;
    plan.hasChosenOut = plan.hasChosenOut && routine.text() == plan.routine.text();
    plan.routine = std::move(routine);
    edit(std::move(plan), what);
}

void Document::setSteps(const std::optional<Routine>& steps, const QString& what)
{
    Plan plan = m_plan;
    plan.routine = steps.value_or(Routine());
    plan.hasChosenOut = steps && steps->text() == Routine().text();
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

void Document::reorder(Deck deck, const QString& what)
{
    edit(withDeck(std::move(deck)), what, m_plan.deck);
}

void Document::resize(DeckSize size)
{
    if (size == m_plan.deck.size())
        return;
    const Deck whole = wholeList() ? m_wholeList : m_plan.deck;
    std::optional<Deck> list = size <= largestResizedList ? resizedList(whole, size) : std::nullopt;
    Plan plan = withDeck(list.value_or(Deck(size)));
    if (list || whole.isNumbered())
        plan.marks.assign(m_plan.marks.begin(), std::ranges::lower_bound(m_plan.marks, size));
    checkForWindow(plan);
    if (list) {
        m_wholeList = whole;
        m_resizedList = size == whole.size() ? std::nullopt : std::move(list);
    }
    edit(std::move(plan), tr("Change Size"));
}

const Deck* Document::wholeList() const
{
    return m_resizedList == m_plan.deck ? &m_wholeList : nullptr;
}

void Document::setNamedLists(std::vector<Deck> lists)
{
    m_namedLists = std::move(lists);
    std::erase_if(m_unsavedLists,
                  [this](const Deck& list) { return std::ranges::count(m_namedLists, list) > 0; });
    Q_EMIT storageChanged();
}

bool Document::isOwnList(const Deck& deck) const
{
    return !deck.isNumbered() && deck != m_resizedList
           && std::ranges::count(m_namedLists, deck) == 0
           && std::ranges::count(stacks(), deck, &Stack::deck) == 0;
}

void Document::load(const Plan& plan, Origin origin, bool saved)
{
    checkForWindow(plan);
    m_undoStack.clear();
    m_origin = std::move(origin);
    m_saved = saved ? std::optional(plan) : std::nullopt;
    show(plan);
}

void Document::markSaved(const Plan& plan, Origin origin)
{
    m_saved = plan;
    m_origin = std::move(origin);
    forgetList(plan.deck);
}

void Document::keepList(const Deck& list)
{
    if (isOwnList(list) && std::ranges::count(m_unsavedLists, list) == 0)
        m_unsavedLists.push_back(list);
    Q_EMIT storageChanged();
}

void Document::forgetList(const Deck& list)
{
    std::erase(m_unsavedLists, Deck(list)); // A copy, since `list` may be one of them.
    Q_EMIT storageChanged();
}

bool Document::hasUnsavedList() const
{
    return isOwnList(m_plan.deck) && (!m_saved || m_saved->deck != m_plan.deck);
}

bool Document::hasUnsavedRoutine() const
{
    const bool changed = !m_saved || m_plan.routine.text() != m_saved->routine.text()
                         || m_plan.seed != m_saved->seed || m_plan.marks != m_saved->marks
                         || m_plan.repeatsUntilHome != m_saved->repeatsUntilHome;
    // In a file of the user's, even a change to a single move is work.
    return changed && (!m_origin.path.isEmpty() || isOwnRoutine(m_plan.routine));
}

bool Document::hasUnsavedWork() const
{
    const bool newStackInFile = !m_origin.path.isEmpty() && !m_plan.deck.isNumbered()
                                && (!m_saved || m_saved->deck != m_plan.deck);
    return hasUnsavedRoutine() || hasUnsavedList() || newStackInFile;
}

} // namespace faro::ui
