#include "window/panes.h"

#include "bars/transport_bar.h"
#include "common/job_bar.h"
#include "common/notices.h"
#include "steps/steps_panel.h"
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

Panes::Panes(Session& session, KeptWork& keptWork, StepsPanel& steps)
    : QSplitter(Qt::Vertical), m_session(session), m_keptWork(keptWork),
      m_stage(new StageView(session)), m_steps(&steps), m_transportBar(new TransportBar(session)),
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
    connect(m_steps->toggleAction(), &QAction::toggled, m_stage, &StageView::setCardsDraggable);
    connect(m_stage, &StageView::cardDragged, this,
            [this](Index from, Index to) { dragCard(window(), m_session, from, to); });
    connect(m_stage, &StageView::cardMenuWanted, this,
            [this](Index card, Index position, QPoint place) {
                showCardMenu(window(), m_session, card, position, place);
            });
    connect(&session, &Session::lookChanged, this, &Panes::followPresenting);
}

QWidget* Panes::makeUpperPane()
{
    auto* building = new JobBar(m_session.job());
    connect(building, &JobBar::cancelled, this, [this, &document = m_session.document()] {
        if (m_session.timeline())
            return;
        // The stage needs some routine, and either way this one can be brought back.
        if (document.undoStack().canUndo())
            document.undoStack().undo();
        else
            document.setRoutine({}, tr("Cancel Routine"));
    });

    auto* upper = new QWidget;
    auto* column = new QVBoxLayout(upper);
    column->setContentsMargins(0, 0, 0, 2);
    column->addWidget(m_stage, 1);
    column->addWidget(building);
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
    return m_session.showsRings() ? "rings" : "stage";
}

QWidget* Panes::focusedTable() const
{
    const bool isFocused =
        m_tabs->isAncestorOf(window()->focusWidget()) && m_tabs->currentWidget() == m_table;
    return isFocused ? &m_table->view() : nullptr;
}

void Panes::focusPicture()
{
    (m_shown == PanesShown::tab ? m_tabs->currentWidget() : m_stage)->setFocus();
}

void Panes::showTab(const QString& key)
{
    m_tabs->setCurrentKey(key);
}

QList<QAction*> Panes::tabActions() const
{
    return m_tabs->tabActions();
}

void Panes::goToTab(const QString& key)
{
    // While presenting, the same keys take the tab away again.
    const bool goes = m_isPresenting && m_tabs->isVisible() && m_tabs->currentKey() == key;
    showTab(key);
    showPanes(goes ? PanesShown::stage : PanesShown::both);
    (m_isPresenting ? m_stage : m_tabs->currentWidget())->setFocus();
    if (!goes && m_tabs->currentWidget() == m_table)
        makeRoomForTable();
}

TableTab& Panes::openTable()
{
    if (!m_table)
        addTable();
    showPanes(PanesShown::both);
    showTab(TabPanel::tableKey);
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
    const bool givesWay = m_showsPage || m_tabs->currentWidget() == m_table;
    m_stage->setMinimumHeight(givesWay ? lowestStage : m_usualStageHeight);
    m_stage->parentWidget()->layout()->activate();
}

void Panes::setShowsWhy(bool why)
{
    m_session.setShowsRings(why);
    if (!why)
        m_session.light({});
    if (why) {
        m_tabBeforeWhy = m_tabs->currentKey();
        showTab(whyTabKey);
    } else if (m_tabs->currentKey() == whyTabKey) {
        showTab(m_tabBeforeWhy);
    }
    // In Present the rings have the screen, unless a tab is in view already.
    if (m_shown == PanesShown::tab || (why && !m_isPresenting))
        showPanes(PanesShown::both);
    focusPicture();
}

void Panes::showPanes(PanesShown shown)
{
    m_shown = shown;
    QWidget* upper = m_stage->parentWidget();
    const QWidget* focused = window()->focusWidget();
    upper->setVisible(shown != PanesShown::tab);
    m_tabs->setVisible(shown != PanesShown::stage);
    if (focused != nullptr && !focused->isVisibleTo(window()))
        focusPicture();
}

void Panes::showPage(const LessonPage& page)
{
    m_showsPage = true;
    m_stage->setGivesHints(false); // The lesson says what to do.
    fitStage();
    showTab(page.tab);
    showPanes(page.shows);
    if (page.shows == PanesShown::both)
        setSizes({5600, 4400});
    focusPicture();
}

void Panes::moveDivider(int down)
{
    const QList<int> heights = sizes();
    setSizes({heights[0] + down, std::max(1, heights[1] - down)});
}

Panes::Arrangement Panes::arrangement() const
{
    return {m_shown, m_isPresenting, m_steps->toggleAction()->isChecked(), m_tabs->currentKey(),
            saveState()};
}

void Panes::arrange(const Arrangement& arrangement)
{
    m_showsPage = false;
    m_stage->setGivesHints(true);
    showTab(arrangement.tab);
    fitStage();
    const PanesShown usual = m_isPresenting ? PanesShown::stage : PanesShown::both;
    showPanes(arrangement.wasPresenting == m_isPresenting ? arrangement.shown : usual);
    m_steps->toggleAction()->setChecked(arrangement.hasSteps);
    restoreState(arrangement.split);
    focusPicture();
}

void Panes::followPresenting()
{
    if (m_isPresenting == m_session.isPresenting())
        return;
    m_isPresenting = m_session.isPresenting();
    m_transportBar->setVisible(!m_isPresenting);
    m_tabs->tabBar()->setVisible(!m_isPresenting);
    m_steps->toggleAction()->setEnabled(!m_isPresenting);
    // A figure magnifies itself, but the widgets in a tab need a larger font.
    QFont large;
    if (m_isPresenting)
        large.setPixelSize(qRound(fontInfo().pixelSize() * presentingScale(screen()->size())));
    m_tabs->setFont(large);
    if (m_table)
        fitTableToFont(*m_table);
    if (!m_showsPage)
        showPanes(m_isPresenting ? PanesShown::stage : PanesShown::both);
    focusPicture();
}

} // namespace faro::ui

#include "moc_panes.cpp"
