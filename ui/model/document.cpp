#include "document.h"

#include <faro/stacks.h>

#include <QScopedValueRollback>

#include <algorithm>
#include <ranges>

namespace faro::ui {
namespace {

bool isOwnList(const Deck& deck)
{
    return !deck.isNumbered() && std::ranges::count(stacks(), deck, &Stack::deck) == 0;
}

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

void Document::setDeck(Deck deck, const QString& what)
{
    edit({std::move(deck), m_plan.routine, m_plan.seed}, what);
}

void Document::setRoutine(Routine routine, const QString& what)
{
    edit({m_plan.deck, std::move(routine), m_plan.seed}, what);
}

void Document::setSeed(Seed seed)
{
    edit({m_plan.deck, m_plan.routine, seed}, tr("Change Seed"));
}

void Document::reorder(Deck deck, const QString& what)
{
    edit({std::move(deck), m_plan.routine, m_plan.seed}, what, m_plan.deck);
}

void Document::resize(DeckSize size)
{
    if (size != m_plan.deck.size())
        setDeck(Deck(size), tr("Change Size"));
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
                         || m_plan.seed != m_saved->seed;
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
