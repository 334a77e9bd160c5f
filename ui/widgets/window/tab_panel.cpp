#include "window/tab_panel.h"

#include "views/tabs.h"
#include "window/keys.h"

#include <QAction>
#include <QScopedValueRollback>

#include <algorithm>

namespace faro::ui {

TabPanel::TabPanel(Session& session) : m_session(session)
{
    setDocumentMode(true);
    for (const ViewSpec& view : views()) {
        if (view.isTab())
            offer(view.key, view.title, view.suits, makeTab(session, view));
    }
    offer(tableKey, tr("Test table"), ViewSpec::Suits::anyRoutine, nullptr);
    connect(this, &QTabWidget::currentChanged, this, [this] {
        if (!m_isFollowing)
            m_session.setView(&ViewOptions::tab, currentKey());
    });
}

void TabPanel::offer(const QString& key, const QString& title, ViewSpec::Suits suits, QWidget* page)
{
    auto* action = new QAction(title, this);
    connect(action, &QAction::triggered, this, [this, key] { Q_EMIT tabWanted(key); });
    m_tabs.push_back({key, title, suits, page, action});
    // A page stays a child of the panel when its tab is removed.
    if (page)
        addTab(page, title);
}

void TabPanel::setPage(const QString& key, QWidget* page)
{
    std::ranges::find(m_tabs, key, &Tab::key)->page = page;
}

QString TabPanel::currentKey() const
{
    return std::ranges::find(m_tabs, currentWidget(), &Tab::page)->key;
}

QList<QAction*> TabPanel::tabActions() const
{
    QList<QAction*> actions;
    for (const Tab& tab : m_tabs)
        actions << tab.action;
    return actions;
}

bool TabPanel::isWanted(const Tab& tab) const
{
    using enum ViewSpec::Suits;
    const auto unsuited = m_session.plan().routine().isRandom() ? fixedRoutines : randomRoutines;
    return tab.page != nullptr && tab.suits != unsuited;
}

void TabPanel::showScene()
{
    const QScopedValueRollback following(m_isFollowing, true);
    // Left to itself, Qt would show a neighbour of a tab that goes, and so start its work.
    if (!isWanted(*std::ranges::find(m_tabs, currentWidget(), &Tab::page)))
        setCurrentIndex(0);
    int place = 0;
    for (const Tab& tab : m_tabs) {
        const bool wanted = isWanted(tab);
        const bool isThere = tab.page != nullptr && widget(place) == tab.page;
        if (wanted && !isThere)
            insertTab(place, tab.page, tab.title);
        else if (!wanted && isThere)
            removeTab(place);
        tab.action->setVisible(wanted);
        tab.action->setShortcuts(wanted ? controlAndDigit(place + 1) : QList<QKeySequence>());
        place += wanted ? 1 : 0;
    }
    const auto chosen = std::ranges::find(m_tabs, m_session.view().tab, &Tab::key);
    setCurrentIndex(chosen != m_tabs.end() && isWanted(*chosen) ? indexOf(chosen->page) : 0);
    // The stage lays itself out for the tab that the scene names, so that must be the one in view.
    if (m_session.view().tab != currentKey())
        QMetaObject::invokeMethod(
            this,
            [this] {
                ViewOptions shown = m_session.view();
                shown.tab = currentKey();
                m_session.document().correctView(shown);
            },
            Qt::QueuedConnection);
}

} // namespace faro::ui

#include "moc_tab_panel.cpp"
