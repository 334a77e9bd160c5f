#include "window/panes.h"

#include "bars/transport_bar.h"
#include "common/job_bar.h"
#include "common/notices.h"
#include "table/table_tab.h"
#include "views/stage_view.h"
#include "window/by_hand.h"
#include "window/tab_panel.h"

#include <QAction>
#include <QBoxLayout>
#include <QScreen>
#include <QTabBar>

#include <algorithm>

namespace faro::ui {
namespace {

constexpr int lowestStage = 210;
constexpr int lowestTabs = 76;
constexpr auto whyTabKey = "cycles";

/// A table's notices are measured when they are set, and do not follow a change of font.
void fitTableToFont(const TableTab& tab)
{
    for (Notice* notice : tab.findChildren<Notice*>()) {
        if (notice->maximumWidth() < QWIDGETSIZE_MAX)
            notice->setMaximumWidth(notice->fontMetrics().horizontalAdvance(notice->text()) + 2);
    }
}

} // namespace

Panes::Panes(Session& session, KeptWork& keptWork)
    : QSplitter(Qt::Vertical), m_session(session), m_keptWork(keptWork),
      m_stage(new StageView(session)), m_transportBar(new TransportBar(session)),
      m_tabs(new TabPanel(session)), m_usualStageHeight(m_stage->minimumHeight())
{
    addWidget(makeUpperPane());
    addWidget(m_tabs);
    // The test table asks for more, and a small window would then grow when a lesson opens.
    m_tabs->setMinimumHeight(lowestTabs);
    setChildrenCollapsible(false);
    setHandleWidth(7);
    setSizes({6200, 3800});

    connect(m_tabs, &TabPanel::tabWanted, this, &Panes::goToTab);
    connect(m_tabs, &TabPanel::currentChanged, this, &Panes::fitStage);
    connect(m_stage, &StageView::cardDragged, this,
            [this](Index from, Index to) { dragCard(window(), m_session, from, to); });
    connect(m_stage, &StageView::cardMenuWanted, this,
            [this](Index card, Index position, QPoint place) {
                showCardMenu(window(), m_session, card, position, place);
            });
    connect(&session, &Session::changed, this, &Panes::showScene);
}

QWidget* Panes::makeUpperPane()
{
    auto* building = new JobBar(m_session.building());
    connect(building, &JobBar::cancelled, this, [this] {
        // The stage needs some routine, and either way this one can be brought back.
        Document& document = m_session.document();
        if (document.undoStack().canUndo()) {
            document.undoStack().undo();
        } else {
            document.setComparing(false);
            document.setRoutine({}, tr("Cancel Routine"));
        }
    });

    auto* upper = new QWidget;
    auto* column = new QVBoxLayout(upper);
    column->setContentsMargins(0, 0, 0, 2);
    column->addWidget(m_stage, 1);
    column->addWidget(building);
    column->addWidget(new JobBar(m_session.requests()));
    column->addWidget(m_transportBar);
    return upper;
}

FigureView* Panes::focusedTabView() const
{
    if (!m_tabs->isAncestorOf(window()->focusWidget()))
        return nullptr;
    QWidget* tab = m_tabs->currentWidget();
    auto* view = qobject_cast<FigureView*>(tab);
    return view ? view : tab->findChild<FigureView*>();
}

FigureView& Panes::activeView()
{
    FigureView* view = focusedTabView();
    return view ? *view : *m_stage;
}

QString Panes::activeViewKey() const
{
    if (focusedTabView())
        return m_tabs->currentKey();
    return m_session.view().why ? "rings" : "stage";
}

QWidget* Panes::focusedTable() const
{
    const bool isFocused =
        m_tabs->isAncestorOf(window()->focusWidget()) && m_tabs->currentWidget() == m_table;
    return isFocused ? &m_table->view() : nullptr;
}

void Panes::focusPicture()
{
    (panesShown() == PanesShown::tab ? m_tabs->currentWidget() : m_stage)->setFocus();
}

PanesShown Panes::panesShown() const
{
    return m_session.isInLesson() || m_session.isPresenting() ? m_session.view().panes
                                                              : PanesShown::both;
}

void Panes::showTab(const QString& key, PanesShown panes)
{
    ViewOptions view = m_session.view();
    view.tab = key;
    view.panes = panes;
    m_session.document().setView(view);
}

QList<QAction*> Panes::tabActions() const
{
    return m_tabs->tabActions();
}

void Panes::goToTab(const QString& key)
{
    // While presenting, the same keys take the tab away again.
    const bool goes = m_isPresenting && m_tabs->isVisible() && m_tabs->currentKey() == key;
    showTab(key, goes ? PanesShown::stage : PanesShown::both);
    (m_isPresenting ? m_stage : m_tabs->currentWidget())->setFocus();
    if (!goes && m_tabs->currentWidget() == m_table)
        makeRoomForTable();
}

TableTab& Panes::openTable()
{
    showTab(TabPanel::tableKey, PanesShown::both);
    makeRoomForTable();
    return *m_table;
}

void Panes::addTable()
{
    m_table = new TableTab(m_session, m_keptWork);
    connect(m_table, &TableTab::remarked, this, &Panes::remarked);
    connect(m_table, &TableTab::keptRowsRead, this, &Panes::keptRowsRead);
    connect(m_table, &TableTab::currentChanged, this, &Panes::makeRoomForTable);
    m_tabs->setPage(TabPanel::tableKey, m_table);
    QMetaObject::invokeMethod(this, &Panes::makeRoomForTable, Qt::QueuedConnection);
}

void Panes::makeRoomForTable()
{
    fitTableToFont(*m_table);
    refresh();
    const int wanted =
        m_table->sizeHint().height() + (m_isPresenting ? 0 : m_tabs->tabBar()->sizeHint().height());
    if (const int lacking = wanted - sizes().back(); lacking > 0)
        moveDivider(-lacking);
}

void Panes::fitStage()
{
    // In a small window the stage gives way to the table, and to the words of a lesson.
    const bool givesWay = m_isInLesson || m_tabs->currentWidget() == m_table;
    m_stage->setMinimumHeight(givesWay ? lowestStage : m_usualStageHeight);
    m_stage->parentWidget()->layout()->activate();
}

void Panes::setShowsWhy(bool why)
{
    ViewOptions view = m_session.view();
    view.why = why;
    if (!why)
        view.litCycle.reset();
    if (why)
        m_tabBeforeWhy = std::exchange(view.tab, whyTabKey);
    else if (view.tab == whyTabKey)
        view.tab = m_tabBeforeWhy;
    // In Present the rings have the screen, unless a tab is in view already.
    if (view.panes == PanesShown::tab || (why && !m_isPresenting))
        view.panes = PanesShown::both;
    m_session.document().setView(view);
    focusPicture();
}

void Panes::showScene()
{
    if (!m_table && m_session.view().tab == TabPanel::tableKey)
        addTable();
    m_tabs->showScene();
    if (std::exchange(m_isPresenting, m_session.isPresenting()) != m_session.isPresenting())
        fitToAudience();
    if (std::exchange(m_isInLesson, m_session.isInLesson()) != m_session.isInLesson()) {
        // A lesson's tabs are read from afar, and the user's own divider comes back afterwards.
        if (m_isInLesson)
            m_usersDivider = saveState();
        fitStage();
        if (m_isInLesson)
            setSizes({5600, 4400});
        else
            restoreState(m_usersDivider);
    }
    const QWidget* focused = window()->focusWidget();
    m_stage->parentWidget()->setVisible(panesShown() != PanesShown::tab);
    m_tabs->setVisible(panesShown() != PanesShown::stage);
    if (focused != nullptr && !focused->isVisibleTo(window()))
        focusPicture();
}

void Panes::moveDivider(int down)
{
    const QList<int> heights = sizes();
    setSizes({heights[0] + down, std::max(1, heights[1] - down)});
}

void Panes::fitToAudience()
{
    m_transportBar->setVisible(!m_isPresenting);
    m_tabs->tabBar()->setVisible(!m_isPresenting);
    // A figure magnifies itself, but the widgets in a tab need a larger font.
    QFont large;
    if (m_isPresenting)
        large.setPixelSize(qRound(fontInfo().pixelSize() * presentingScale(screen()->size())));
    m_tabs->setFont(large);
    if (m_table)
        fitTableToFont(*m_table);
}

} // namespace faro::ui

#include "moc_panes.cpp"
