#include "document.h"

#include <faro/stacks.h>

namespace faro::ui {

/// Every edit is the same command: it trades the document's plan for the one that it holds.
class Document::Swap : public QUndoCommand {
public:
    Swap(Document& document, Plan other, const QString& what)
        : QUndoCommand(what), m_document(document), m_other(std::move(other))
    {
    }

    void undo() override { redo(); }

    void redo() override
    {
        std::swap(m_document.m_plan, m_other);
        Q_EMIT m_document.changed();
    }

private:
    Document& m_document;
    Plan m_other;
};

void checkForWindow(const Plan& plan)
{
    if (!plan.routine.modulus(plan.deck.size()))
        plan.routine.check(plan.deck.size(), 1, windowCardMoves);
}

void Document::edit(Plan plan, const QString& what)
{
    checkForWindow(plan);
    if (plan != m_plan)
        m_undoStack.push(new Swap(*this, std::move(plan), what));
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

void Document::resize(DeckSize size)
{
    if (size != m_plan.deck.size())
        setDeck(Deck(size), tr("Change Size"));
}

void Document::load(Plan plan, const QString& path, bool saved)
{
    checkForWindow(plan);
    m_undoStack.clear();
    m_plan = std::move(plan);
    m_path = path;
    m_saved = saved ? std::optional(m_plan) : std::nullopt;
    Q_EMIT changed();
}

void Document::markSaved(const Plan& plan, const QString& path)
{
    m_saved = plan;
    m_path = path;
    Q_EMIT fileChanged();
}

bool Document::hasUnsavedWork() const
{
    const Deck& deck = m_plan.deck;
    const bool ownDeck =
        !deck.isNumbered() && std::ranges::count(stacks(), deck, &Stack::deck) == 0;
    const bool ownRoutine = m_plan.routine.text() != toString(m_plan.routine.moves().front());
    if (!m_saved)
        return ownDeck || ownRoutine;
    const bool newDeck = deck != m_saved->deck;
    const bool newRoutine =
        m_plan.routine.text() != m_saved->routine.text() || m_plan.seed != m_saved->seed;
    // In a file of the user's, any change but that of size is work.
    if (!m_path.isEmpty())
        return newRoutine || (newDeck && !deck.isNumbered());
    return (newDeck && ownDeck) || (newRoutine && ownRoutine);
}

} // namespace faro::ui
