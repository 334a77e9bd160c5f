#include "window/main_window.h"

#include "bars/deck_bar.h"
#include "bars/present_bar.h"
#include "bars/transport_bar.h"
#include "common/application_setup.h"
#include "common/held_keys.h"
#include "dialogs/cards_dialog.h"
#include "dialogs/export_dialog.h"
#include "dialogs/print_dialog.h"
#include "kept_work.h"
#include "lesson_view.h"
#include "lessons/lesson_panel.h"
#include "lessons/pages_panel.h"
#include "magic/steps_panel.h"
#include "table/table_tab.h"
#include "views/stage_view.h"
#include "window/keys.h"
#include "window/menus.h"
#include "window/room.h"
#include "window/start_and_quit.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QCloseEvent>
#include <QGuiApplication>
#include <QMenuBar>
#include <QMimeData>
#include <QScreen>

#include <utility>

namespace faro::ui {

MainWindow::MainWindow(Session& session, KeptWork& keptWork)
    : m_session(session), m_keptWork(keptWork), m_deckBar(new DeckBar(session)),
      m_files(session, *m_deckBar, *this), m_lessons(session),
      m_panes(new Panes(session, keptWork)), m_steps(new StepsPanel(session)),
      m_pages(new PagesPanel(session, m_lessons)), m_storedSettings(session.settings()),
      m_appliedSettings(session.settings())
{
    layOut();
    fillMenus();
    addActions(menuBar()->actions()); // Their keys must work while the bar is hidden.
    addKeysOfControls(*this);
    slowHeldKeys(*this, session.clock());
    connect(m_deckBar, &DeckBar::finished, m_panes, &Panes::focusPicture);
    connect(m_deckBar, &DeckBar::whyToggled, m_panes, &Panes::setShowsWhy);
    connect(m_panes, &Panes::remarked, m_deckBar, &DeckBar::showRemark);
    connect(m_panes, &Panes::keptRowsRead, this, [this] { reportLostWork(*this); });
    connect(&m_lessons, &LessonPlayer::aboutToTurn, m_deckBar, &DeckBar::readTyping);
    connect(&m_lessons, &LessonPlayer::turned, this, [this] {
        if (m_session.isInLesson() && !m_session.editsPages())
            m_panes->focusPicture();
    });
    connect(&session, &Session::changed, this, &MainWindow::applySettings);
    connect(&session, &Session::failed, this, [this](const auto& error) {
        m_deckBar->showRefusal(tr("That could not be done. %1").arg(reasonOf(error)));
    });
    connect(&keptWork, &KeptWork::documentFailed, this, [this](const auto& error) {
        m_deckBar->showRefusal(
            tr("Your work is not being kept between runs. %1").arg(reasonOf(error)));
    });
    setAcceptDrops(true);
    if (!restoreGeometry(session.settings().windowGeometry))
        resizeOnScreen(*this, {1200, 880});
    m_deckBar->focusSize();
}

MainWindow::~MainWindow()
{
    // A field that loses the focus applies its text, and that must not wait until the members
    // that it tells have been destroyed.
    if (QWidget* focused = focusWidget())
        focused->clearFocus();
}

void MainWindow::layOut()
{
    setCentralWidget(new QWidget);
    auto* column = new QVBoxLayout(centralWidget());
    column->setContentsMargins(12, 4, 12, 6);
    column->setSpacing(8);
    column->addWidget(m_deckBar);
    auto* lessonPanel = new LessonPanel(m_session, m_lessons);
    connect(lessonPanel, &LessonPanel::leaveWanted, this, [this] { m_files.leaveLesson(); });
    auto* deck = new QHBoxLayout;
    deck->addWidget(m_panes, 10);
    deck->addWidget(m_steps, 3);
    auto* page = new QVBoxLayout;
    page->addWidget(lessonPanel);
    page->addLayout(deck, 1);
    auto* row = new QHBoxLayout;
    row->addLayout(page, 10);
    row->addWidget(m_pages, 3);
    column->addLayout(row, 1);
    m_transportBar = new TransportBar(m_session);
    column->addWidget(m_transportBar);
    lessonPanel->showPage();
    m_panes->showScene();
    m_steps->showScene();
    m_pages->showLesson();
}

void MainWindow::fillMenus()
{
    QMenu& file = *menuBar()->addMenu(tr("&File"));
    m_files.fill(file);
    file.addSeparator();
    enableWhen(file.addAction(tr("&Export…"), Qt::CTRL | Qt::SHIFT | Qt::Key_E, this,
                              [this] {
                                  openExportDialog(this, m_session, viewKeyToOffer(),
                                                   [this](const QString& remark) {
                                                       m_deckBar->showRemark(remark);
                                                   });
                              }),
               [this] { return m_session.timeline() != nullptr; });
    addPrintItem(file, tr("Prin&t…"))->setShortcut(QKeySequence::Print);
    file.addAction(tr("Copy &Picture"), Qt::CTRL | Qt::SHIFT | Qt::Key_C, this,
                   &MainWindow::copyPicture);
    file.addSeparator();
    file.addAction(tr("&Quit"), this, &QWidget::close)
        ->setShortcuts(keysFor(QKeySequence::Quit, {Qt::CTRL | Qt::Key_Q}));
    fillEditMenu(*menuBar()->addMenu(tr("&Edit")), *this);
    fillViewMenu(*menuBar()->addMenu(tr("&View")), *this);
    fillShuffleMenu(*menuBar()->addMenu(tr("&Shuffle")), *this);
    fillMagicMenu(*menuBar()->addMenu(tr("&Magic")), *this);
    m_lessonsMenu = menuBar()->addMenu(tr("&Lessons"));
    fillLessonsMenu(*m_lessonsMenu, *this);
    m_toolsMenu = menuBar()->addMenu(tr("&Tools"));
    m_toolsMenu->addAction(tr("Run &Test Table"), Qt::CTRL | Qt::Key_T, this,
                           [this] { m_panes->openTable().runBuiltIn(); });
    m_toolsMenu->addAction(tr("&My Test Table"), Qt::CTRL | Qt::SHIFT | Qt::Key_T, this,
                           [this] { m_panes->openTable().showOwn(); });
    fillHelpMenu(*menuBar()->addMenu(tr("&Help")), *this);
}

void MainWindow::addRoom(Room& room)
{
    m_rooms.push_back(&room);
    m_toolsMenu->addSeparator();
    room.fillToolsMenu(*m_toolsMenu);
}

QAction* MainWindow::addPrintItem(QMenu& menu, const QString& text, const QString& viewKey)
{
    QAction* action = menu.addAction(text, this, [this, viewKey] {
        std::vector<PrintChoice> others;
        others.reserve(m_rooms.size());
        for (Room* room : m_rooms)
            others.push_back(room->printChoice());
        openPrintDialog(this, m_session, viewKey.isEmpty() ? viewKeyToOffer() : viewKey, others,
                        [this](const QString& remark) { m_deckBar->showRemark(remark); });
    });
    enableWhen(action, [this] { return m_session.timeline() != nullptr; });
    return action;
}

QString MainWindow::viewKeyToOffer() const
{
    return m_session.isInLesson() ? lessonViewKey : m_panes->activeViewKey();
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event)
{
    event->setDropAction(Qt::CopyAction);
    event->setAccepted(event->mimeData()->hasUrls() || event->mimeData()->hasText());
}

void MainWindow::dropEvent(QDropEvent* event)
{
    const QMimeData& dropped = *event->mimeData();
    if (const QUrl url = dropped.urls().value(0); url.isLocalFile())
        m_files.open(url.toLocalFile());
    else
        openNewDeckDialog(this, m_session, dropped.text());
}

void MainWindow::copyPicture()
{
    attempt(this, tr("The picture was not copied."), [this] {
        QWidget* table = m_panes->focusedTable();
        FigureView& view = m_panes->activeView();
        QGuiApplication::clipboard()->setImage(table ? table->grab().toImage() : view.image());
        m_deckBar->showRemark(
            tr("Copied a picture of %1.").arg((table ? table : &view)->accessibleName()));
    });
}

FigureView& MainWindow::stage()
{
    return m_panes->stage();
}

void MainWindow::setPresenting(bool presenting)
{
    if (presenting == m_session.isPresenting())
        return;
    m_awake.reset();
    if (presenting) {
        m_deckBar->readTyping();
        m_geometryBeforePresenting = saveGeometry();
        m_awake.emplace(tr("Presenting"));
    }
    if (!m_presentBar)
        addPresentBar();
    menuBar()->setVisible(!presenting);
    m_deckBar->setVisible(!presenting);
    m_transportBar->setVisible(!presenting);
    setWindowState(windowState().setFlag(Qt::WindowFullScreen, presenting));
    m_session.setPresenting(presenting);
    m_panes->focusPicture();
}

void MainWindow::addPresentBar()
{
    m_presentBar = new PresentBar(m_session, *m_deckBar, m_lessons, *m_lessonsMenu);
    centralWidget()->layout()->addWidget(m_presentBar);
    connect(m_presentBar, &PresentBar::finished, m_panes, &Panes::focusPicture);
    connect(m_presentBar, &PresentBar::leaveWanted, this, [this] { setPresenting(false); });
}

void MainWindow::focusSize()
{
    if (m_session.isPresenting())
        m_presentBar->appear();
    m_deckBar->focusSize();
}

void MainWindow::focusRoutine()
{
    if (m_session.isPresenting())
        m_presentBar->appear();
    m_deckBar->focusRoutine();
}

void MainWindow::enableWhen(QAction* action, const std::function<bool()>& condition)
{
    const auto update = [action, condition] { action->setEnabled(condition()); };
    connect(&m_session, &Session::changed, action, update);
    update();
}

void MainWindow::applySettings()
{
    const Settings& settings = m_session.settings();
    if (settings.colorScheme != m_appliedSettings.colorScheme)
        applyColorScheme(settings.colorScheme);
    if (std::exchange(m_appliedSettings, settings) != settings)
        keepSettings(settings);
}

void MainWindow::keepSettings(const Settings& settings)
{
    try {
        saveSettings(m_storedSettings, settings);
        m_storedSettings = settings;
    } catch (const std::exception&) {
        m_deckBar->showRefusal(tr("Your settings are not being kept between runs. %1")
                                   .arg(reasonOf(std::current_exception())));
    }
}

bool MainWindow::event(QEvent* event)
{
    if (event->type() == QEvent::ThemeChange)
        applyColorScheme(m_session.settings().colorScheme);
    if (event->type() == QEvent::Show || event->type() == QEvent::Move)
        m_session.clock().setRefreshRate(screen()->refreshRate());
    return QMainWindow::event(event);
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    if (!m_mayClose) {
        prepareToQuit(*this, [this] {
            m_mayClose = true;
            // The answer may come later than this event, which cannot then be accepted.
            QMetaObject::invokeMethod(this, &QWidget::close, Qt::QueuedConnection);
        });
    }
    event->setAccepted(m_mayClose);
    if (m_mayClose) {
        Settings settings = m_session.settings();
        settings.windowGeometry =
            m_session.isPresenting() ? m_geometryBeforePresenting : saveGeometry();
        keepSettings(settings);
    }
}

} // namespace faro::ui

#include "moc_main_window.cpp"
