#include "table/table_tab.h"

#include "common/application_setup.h"
#include "common/side_panel.h"
#include "table/own_table_page.h"
#include "table/table_pane.h"
#include "table/table_view.h"

namespace faro::ui {

TableTab::TableTab(Session& session, KeptWork& kept)
    : m_session(session), m_kept(kept),
      m_builtIn(new TablePane(session, tr("Test table"), tr("M&y Table")))
{
    setContentsMargins(6, 3, 6, 6);
    addWidget(m_builtIn);
    setFocusProxy(m_builtIn);
    connect(m_builtIn, &TablePane::otherTableWanted, this, &TableTab::showOwn);
    connect(m_builtIn, &TablePane::remarked, this, &TableTab::remarked);
    m_builtIn->setRows(builtInTable());
}

void TableTab::runBuiltIn()
{
    setCurrentWidget(m_builtIn);
    setFocusProxy(m_builtIn);
    setFocus();
    m_builtIn->setRows(builtInTable());
}

void TableTab::showOwn()
{
    if (!m_own) {
        m_own = new OwnTablePage(m_session, m_kept);
        addWidget(m_own);
        connect(&m_own->pane(), &TablePane::otherTableWanted, this, &TableTab::runBuiltIn);
        connect(&m_own->pane(), &TablePane::remarked, this, &TableTab::remarked);
        Q_EMIT keptRowsRead();
    }
    setCurrentWidget(m_own);
    setFocusProxy(m_own);
    setFocus();
}

bool TableTab::hasUnsavedRows() const
{
    return m_own != nullptr && m_own->hasUnsavedRows();
}

QWidget& TableTab::view() const
{
    return (currentWidget() == m_builtIn ? *m_builtIn : m_own->pane()).view();
}

QSize TableTab::sizeHint() const
{
    return currentWidget()->sizeHint().grownBy(contentsMargins());
}

void TableTab::paintEvent(QPaintEvent* /*event*/)
{
    paintRounded(*this, currentTheme().panel);
}

} // namespace faro::ui

#include "moc_table_tab.cpp"
