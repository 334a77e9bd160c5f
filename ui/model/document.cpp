#include "document.h"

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

void Document::edit(Plan plan, const QString& what)
{
    if (plan != m_plan)
        m_undoStack.push(new Swap(*this, std::move(plan), what));
}

void Document::resize(DeckSize size)
{
    if (size == m_plan.deck.size())
        return;
    Plan plan = m_plan;
    plan.deck = Deck(size);
    edit(std::move(plan), tr("Change Size"));
}

} // namespace faro::ui
