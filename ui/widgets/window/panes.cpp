#include "window/panes.h"

#include "common/application_setup.h"
#include "common/job_bar.h"
#include "common/notices.h"
#include "common/side_panel.h"
#include "stage/stage_figure.h"
#include "table/table_tab.h"
#include "views/list_view.h"
#include "views/session_frame.h"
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

constexpr int lowestStage = 150;
constexpr int lowestTabs = 76;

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
      m_stage(new StageView(session)), m_tabs(new TabPanel(session))
{
    addWidget(makeUpperPane());
    addWidget(m_tabs);
    // The test table asks for more, and a small window would then grow when a lesson opens.
    m_tabs->setMinimumHeight(lowestTabs);
    setChildrenCollapsible(false);
    setHandleWidth(7);
    m_stage->setMinimumHeight(lowestStage);
    // The stage and the tabs lie on one sheet, whose round corners are in these margins.
    setBackgroundRole(QPalette::Base);
    setContentsMargins(4, 4, 4, 4);
    connect(this, &QSplitter::splitterMoved, this, [this] { m_usersShare = stageShare(); });
    auto* history = m_tabs->findChild<ListView*>();
    connect(m_stage, &FigureView::zoomed, history, &FigureView::zoomLike);
    connect(history, &FigureView::zoomed, m_stage, &FigureView::zoomLike);

    connect(m_tabs, &TabPanel::tabWanted, this, &Panes::goToTab);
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
    column->setContentsMargins({});
    column->addWidget(m_stage, 1);
    column->addWidget(building);
    column->addWidget(new JobBar(m_session.requests()));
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
    if (const Why why = m_session.playback().why(); why != Why::off)
        return why == Why::oneCard ? "one-card" : "rings";
    return appearanceOf(m_session).beneath == Beneath::history ? "sheet" : "stage";
}

QWidget* Panes::focusedTable() const
{
    const bool isFocused =
        m_tabs->isAncestorOf(window()->focusWidget()) && m_tabs->currentWidget() == m_table;
    return isFocused ? &m_table->view() : nullptr;
}

void Panes::focusPicture()
{
    (m_session.panesShown() == PanesShown::tab ? m_tabs->currentWidget() : m_stage)->setFocus();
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
}

TableTab& Panes::openTable()
{
    showTab(TabPanel::tableKey, PanesShown::both);
    return *m_table;
}

void Panes::addTable()
{
    m_table = new TableTab(m_session, m_keptWork);
    connect(m_table, &TableTab::remarked, this, &Panes::remarked);
    connect(m_table, &TableTab::keptRowsRead, this, &Panes::keptRowsRead);
    connect(m_table, &TableTab::currentChanged, this, &Panes::fitDivider);
    m_tabs->setPage(TabPanel::tableKey, m_table);
}

double Panes::stageShare() const
{
    return sizes().front() / std::max(1.0, 1.0 * sizes().front() + sizes().back());
}

void Panes::fitDivider()
{
    if (!m_session.run().isReady())
        return;
    const int height = contentsRect().height() - handleWidth();
    const double scale =
        m_isPresenting ? presentingScale(window()->size(), m_session.panesShown()) : 1;
    const Frame frame = frameOf(m_session);
    const double most = height * (frame.pinned || frame.why() == Why::everyCard ? 0.64 : 0.53);
    double stage = std::min(
        most, scale * StageFigure().heightFor(frame, contentsRect().width() / scale, most));
    if (m_usersShare)
        stage = height * *m_usersShare;
    if (m_table != nullptr && m_tabs->currentWidget() == m_table) {
        fitTableToFont(*m_table);
        stage = std::min<double>(
            stage, height - m_table->sizeHint().height()
                       - (m_isPresenting ? 0 : m_tabs->tabBar()->sizeHint().height()));
    }
    const int upper = std::max(qRound(stage), lowestStage);
    setSizes({upper, std::max(height - upper, 1)});
}

void Panes::resizeEvent(QResizeEvent* event)
{
    QSplitter::resizeEvent(event);
    fitDivider();
}

void Panes::paintEvent(QPaintEvent* /*event*/)
{
    paintRounded(*this, currentTheme().panel);
}

void Panes::setShowsWhy(bool why)
{
    if (m_session.plan().routine().isRandom()) {
        showTab("fairness", PanesShown::both);
        Q_EMIT remarked(tr("A random shuffle has no reason to come back. Fairness shows where its "
                           "cards tend to land."));
        return;
    }
    ViewOptions view = m_session.view();
    view.why = why;
    view.everyCard = false;
    view.litCycle.reset();
    if (why) {
        view.tab = "history";
        view.panes = PanesShown::both;
    }
    m_session.document().setView(view);
    // The first shuffle plays by itself, unless the user has stopped at another on the way home,
    // or is setting up a page, which would then open a shuffle late.
    const Playback& playback = m_session.playback();
    if (playback.why() == Why::oneCard && !m_session.editsPages()
        && (playback.isPlaying() || !playback.canGoBack() || !playback.canGoOn()))
        m_session.showMoves({0, 1});
    focusPicture();
}

void Panes::showScene()
{
    if (!m_table && m_session.view().tab == TabPanel::tableKey)
        addTable();
    m_tabs->showScene();
    if (std::exchange(m_isPresenting, m_session.isPresenting()) != m_session.isPresenting())
        fitToAudience();
    const QWidget* focused = window()->focusWidget();
    m_stage->parentWidget()->setVisible(m_session.panesShown() != PanesShown::tab);
    m_tabs->setVisible(m_session.panesShown() != PanesShown::stage);
    fitDivider();
    if (focused != nullptr && !focused->isVisibleTo(window()))
        focusPicture();
}

void Panes::moveDivider(int down)
{
    const QList<int> heights = sizes();
    setSizes({heights[0] + down, std::max(1, heights[1] - down)});
    m_usersShare = stageShare();
}

void Panes::fitToAudience()
{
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
