#include "bingo_window.h"

#include "bingo_board.h"
#include "claim_bar.h"
#include "common/application_setup.h"
#include "common/choice_box.h"
#include "common/form_dialog.h"
#include "common/style.h"
#include "display_text.h"
#include "player_cards_dialog.h"

#include <QApplication>
#include <QHBoxLayout>
#include <QKeyEvent>
#include <QPushButton>
#include <QShortcut>
#include <QWindow>

#include <utility>

namespace faro::ui {

BingoWindow::BingoWindow(BingoCaller& caller, const Clock& clock, QWidget* parent)
    : QWidget(parent, Qt::Window), m_caller(&caller), m_status(new Notice), m_calls(new Notice),
      m_interval(new ChoiceBox(tr("Time between calls"))), m_claim(new ClaimBar(*m_caller)),
      m_clock(clock)
{
    setWindowTitle(tr("Bingo Caller"));
    auto* board = new BingoBoard(caller);
    m_calls->setAccessibleDescription(tr("Calls"));
    m_calls->setAlignment(Qt::AlignLeft | Qt::AlignTop);
    m_status->setAccessibleDescription(tr("Game"));
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(12, 10, 12, 12);
    column->setSpacing(8);
    column->addWidget(m_status);
    column->addWidget(board, 1);
    column->addWidget(m_calls);
    column->addLayout(makeControls());
    column->addWidget(m_claim);

    new QShortcut(QKeySequence::Undo, this, m_caller, &BingoCaller::undoCall);
    new QShortcut(QKeySequence::Print, this, this, &BingoWindow::askForCards);
    new QShortcut(Qt::CTRL | Qt::Key_Q, this, parent, &QWidget::close);
    new QShortcut(Qt::Key_F11, this, this, [this] { setFullScreen(!isFullScreen()); });
    new QShortcut(Qt::Key_Escape, this, this, [this] {
        if (!m_claim->isAncestorOf(focusWidget()) && !m_claim->shown().checked)
            setFullScreen(false);
        m_claim->clear();
        m_call->setFocus();
    });
    connect(m_caller, &BingoCaller::changed, this, &BingoWindow::showGame);
    connect(m_claim, &ClaimBar::changed, board,
            [this, board] { board->showClaim(m_claim->shown()); });
    connect(m_claim, &ClaimBar::finished, m_call, qOverload<>(&QWidget::setFocus));
    resizeOnScreen(*this, {1100, 720});
    showGame();
    m_call->setFocus();
}

QLayout* BingoWindow::makeControls()
{
    auto* row = new QHBoxLayout;
    const auto addButton = [&](const QString& text, const std::function<void()>& act) {
        auto* button = new QPushButton(text);
        button->setAutoDefault(true); // Enter presses it, since Space calls a ball.
        makeSnug(button);
        connect(button, &QPushButton::clicked, this, act);
        row->addWidget(button);
        return button;
    };
    m_call = addButton(tr("Call a Ball (Space)"), [this] { m_caller->call(); });
    m_call->setAccessibleName(tr("Call a Ball"));
    makePrimary(m_call);
    m_call->setFixedWidth(m_call->sizeHint().width()); // Its words change with the timer.
    m_undo = addButton(tr("Un&do Call"), [this] { m_caller->undoCall(); });
    m_timer = addButton(tr("Pause (Space)"), [this] { m_caller->setTimed(!m_caller->isTimed()); });
    m_timer->setFixedWidth(m_timer->sizeHint().width());
    for (const int seconds : {3, 5, 8, 10, 15, 20, 30})
        m_interval->addItem(tr("every %1 s").arg(seconds), seconds);
    connect(m_interval, &QComboBox::activated, this,
            [this] { m_caller->setInterval(m_interval->currentData().toInt()); });
    row->addWidget(m_interval);
    row->addStretch();
    addButton(tr("&Player Cards…"), [this] { askForCards(); });
    m_fullScreen = addButton(tr("&Full Screen"), [this] { setFullScreen(!isFullScreen()); });
    m_fullScreen->setCheckable(true);
    addButton(tr("&New Game…"), [this] { askNewGame(); });
    return row;
}

void BingoWindow::showGame()
{
    const BingoGame& game = m_caller->game();
    const bool biased = game.draw() == BingoDraw::thinaso;
    QStringList status{
        biased ? tr("Thinaso draws the balls, and is biased.") : tr("The balls are drawn fairly."),
        game.isOver() ? tr("The game is over: all %1 balls have been called.").arg(game.balls())
                      : tr("%1 called.").arg(bingoProgress(game))};
    if (const auto set = m_caller->cards(); set && set->count > 0)
        status << tr("Cards 1 to %1 of set %2.").arg(set->count).arg(set->seed);
    if (m_shownCalls == game.calls().size() && !m_remark.isEmpty())
        status << m_remark;
    else
        m_remark.clear();
    if (m_caller->problem())
        status << tr("The game is not being kept. %1").arg(reasonOf(m_caller->problem()));
    m_status->say(status.join(' '),
                  biased || m_caller->problem() ? Notice::Tone::bad : Notice::Tone::muted);

    const auto calls = game.calls();
    // The game goes on, so the board comes back.
    if (std::exchange(m_shownCalls, calls.size()) < calls.size())
        m_claim->clear();
    m_calls->say(calls.empty() ? tr("No ball has been called.")
                               : tr("In order: %1").arg(ballsText(game, calls)),
                 Notice::Tone::plain);
    m_call->setText(m_caller->isTimed() ? tr("Call a Ball") : tr("Call a Ball (Space)"));
    m_timer->setText(m_caller->isTimed() ? tr("Pause (Space)") : tr("Start &Timer"));
    if (!m_caller->isTimed())
        m_awake.reset();
    else if (!m_awake)
        m_awake.emplace(tr("Calling bingo"));
    m_timer->setEnabled(!game.isOver());
    m_call->setEnabled(!game.isOver());
    m_undo->setEnabled(!calls.empty());
    m_interval->setCurrentIndex(m_interval->findData(m_caller->interval()));
}

void BingoWindow::askForCards()
{
    m_remark.clear();
    m_caller->setTimed(false);
    openPlayerCardsDialog(this, {m_caller->game().balls(), m_caller->cards()},
                          [this](const CardSet& set, const QString& remark) {
                              m_remark = remark;
                              m_caller->useCards(set);
                          });
}

void BingoWindow::showEvent(QShowEvent* /*event*/)
{
    windowHandle()->installEventFilter(this);
}

bool BingoWindow::eventFilter(QObject* /*watched*/, QEvent* event)
{
    const bool isPress = event->type() == QEvent::KeyPress;
    const auto* key =
        isPress || event->type() == QEvent::KeyRelease ? static_cast<QKeyEvent*>(event) : nullptr;
    if (!key || m_claim->needsSpaces() || QApplication::activePopupWidget()
        || QApplication::activeModalWidget())
        return false;
    // A number is a claim wherever it is typed. If it were lost, its Enter would call a ball.
    if (isPress && key->key() >= Qt::Key_0 && key->key() <= Qt::Key_9 && !m_claim->isTyping())
        m_claim->startCardNumber();
    // Page Down is a clicker's key.
    if (key->key() != Qt::Key_Space && key->key() != Qt::Key_PageDown)
        return false;
    // X11 does not always flag a repeat, but it sends one right after a release.
    const auto last = std::exchange(m_lastSpace, m_clock.now());
    if (!isPress || key->isAutoRepeat()
        || (last && *m_lastSpace - *last <= std::chrono::milliseconds(100)))
        return true;
    m_call->setFocus();
    if (m_caller->isTimed() && key->key() == Qt::Key_Space)
        m_caller->setTimed(false);
    else
        m_caller->call();
    return true;
}

void BingoWindow::askNewGame()
{
    m_caller->setTimed(false);
    const BingoGame& game = m_caller->game();
    auto* dialog =
        new FormDialog(this, tr("New Game"),
                       m_caller->isUnderWay()
                           ? tr("Start a new game? This one will be lost, with %1 balls called.")
                                 .arg(bingoProgress(game))
                           : tr("Start a new game?"),
                       tr("Start New Game"));
    auto* balls = new ChoiceBox({});
    balls->addItems({tr("75, with letters"), tr("90")});
    balls->setCurrentIndex(game.balls() == 75 ? 0 : 1);
    auto* draw = new ChoiceBox({});
    draw->addItems({tr("Fair"), tr("Thinaso (biased)")});
    draw->setCurrentIndex(static_cast<int>(game.draw()));
    ChoiceBox* win = makeWinBox();
    win->setCurrentIndex(static_cast<int>(m_caller->win()));
    dialog->addRow(tr("To &win"), win);
    dialog->addRow(tr("&Balls"), balls);
    dialog->addRow(tr("&Draw"), draw);
    dialog->notice().hide();
    dialog->setAction([this, balls, draw, win] {
        m_claim->clear();
        m_caller->startNew(balls->currentIndex() == 0 ? 75 : 90,
                           static_cast<BingoDraw>(draw->currentIndex()),
                           static_cast<BingoWin>(win->currentIndex()));
        m_call->setFocus();
    });
    dialog->open();
}

void BingoWindow::setFullScreen(bool full)
{
    setWindowState(windowState().setFlag(Qt::WindowFullScreen, full));
    m_fullScreen->setChecked(full);
}

void BingoWindow::closeEvent(QCloseEvent* /*event*/)
{
    m_caller->setTimed(false);
}

void BingoWindow::resizeEvent(QResizeEvent* /*event*/)
{
    // The words grow with the window, to be read from across a room.
    QFont large = font();
    large.setPixelSize(std::clamp(std::min(width() / 64, height() / 38), 13, 44));
    for (Notice* notice : {m_status, m_calls, &m_claim->verdict()})
        notice->setFont(large);
    // Both keep their room while empty, so that no control moves from under the pointer.
    m_calls->setMinimumHeight(3 * QFontMetrics(large).lineSpacing());
    m_claim->verdict().setMinimumHeight(QFontMetrics(large).lineSpacing() + 2);
}

} // namespace faro::ui

#include "moc_bingo_window.cpp"
