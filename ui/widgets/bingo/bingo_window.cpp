#include "bingo/bingo_window.h"

#include "common/application_setup.h"
#include "common/choice_box.h"
#include "common/figure_panel.h"
#include "common/form_dialog.h"
#include "common/style.h"
#include "display_text.h"
#include "tools/bingo_figure.h"

#include <QHBoxLayout>
#include <QLineEdit>
#include <QPushButton>
#include <QShortcut>

namespace faro::ui {
namespace {

QString ballsText(const BingoGame& game, std::span<const int> balls)
{
    QStringList names;
    for (const int ball : balls)
        names << ballText(game, ball);
    return names.join(", ");
}

} // namespace

BingoWindow::BingoWindow(const Clock& clock, QWidget* parent)
    : QWidget(parent, Qt::Window), m_caller(new BingoCaller(clock, this)),
      m_picture(new FigurePanel(tr("Board"))), m_status(new Notice), m_calls(new Notice),
      m_interval(new ChoiceBox(tr("Time between calls"))), m_claim(new QLineEdit),
      m_verdict(new Notice)
{
    setWindowTitle(tr("Bingo Caller"));
    m_picture->setMinimumHeight(200);
    connect(m_picture, &FigurePanel::outdated, this, &BingoWindow::showBoard);
    m_calls->setAccessibleDescription(tr("Calls"));
    m_calls->setAlignment(Qt::AlignLeft | Qt::AlignTop);
    m_status->setAccessibleDescription(tr("Game"));
    m_verdict->setAccessibleDescription(tr("Verdict"));
    m_claim->setAccessibleName(tr("Claim"));
    m_claim->setPlaceholderText(tr("A player’s numbers: 7 22 31 50 68"));
    auto* claimLabel = new QLabel(tr("Check a c&laim"));
    claimLabel->setBuddy(m_claim);
    auto* claimRow = new QHBoxLayout;
    claimRow->addWidget(claimLabel);
    claimRow->addWidget(m_claim, 2);
    claimRow->addWidget(m_verdict, 3);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(12, 10, 12, 12);
    column->setSpacing(8);
    column->addWidget(m_status);
    column->addWidget(m_picture, 1);
    column->addWidget(m_calls);
    column->addLayout(makeControls());
    column->addLayout(claimRow);

    (new QShortcut(Qt::Key_Space, this, m_caller, &BingoCaller::call))->setAutoRepeat(false);
    new QShortcut(Qt::Key_F11, this, this, [this] { setFullScreen(!isFullScreen()); });
    new QShortcut(Qt::Key_Escape, this, this, [this] {
        if (!m_claim->hasFocus())
            setFullScreen(false);
        m_call->setFocus();
    });
    connect(m_caller, &BingoCaller::changed, this, &BingoWindow::showGame);
    connect(m_claim, &QLineEdit::textChanged, this, &BingoWindow::checkClaim);
    connect(m_claim, &QLineEdit::textEdited, this, [this] { m_caller->setTimed(false); });
    connect(m_claim, &QLineEdit::returnPressed, m_call, qOverload<>(&QWidget::setFocus));
    resizeOnScreen(*this, {1100, 660});
    showGame();
    m_call->setFocus();
}

QLayout* BingoWindow::makeControls()
{
    auto* row = new QHBoxLayout;
    const auto addButton = [&](const QString& text, const std::function<void()>& act) {
        auto* button = new QPushButton(text);
        button->setAutoDefault(true); // Enter presses it, since Space calls a ball.
        connect(button, &QPushButton::clicked, this, act);
        row->addWidget(button);
        return button;
    };
    m_call = addButton(tr("Call a Ball (Space)"), [this] { m_caller->call(); });
    m_call->setAccessibleName(tr("Call a Ball"));
    makePrimary(m_call);
    m_timer = addButton({}, [this] { m_caller->setTimed(!m_caller->isTimed()); });
    for (const int seconds : {3, 5, 8, 10, 15, 20, 30})
        m_interval->addItem(tr("every %1 s").arg(seconds), seconds);
    connect(m_interval, &QComboBox::activated, this,
            [this] { m_caller->setInterval(m_interval->currentData().toInt()); });
    row->addWidget(m_interval);
    row->addStretch();
    m_fullScreen = addButton(tr("&Full Screen"), [this] { setFullScreen(!isFullScreen()); });
    addButton(tr("&New Game…"), [this] { askNewGame(); });
    return row;
}

void BingoWindow::showGame()
{
    const BingoGame& game = m_caller->game();
    const bool biased = game.draw() == BingoDraw::thinaso;
    QStringList status{
        biased ? tr("Drawn by Thinaso, which is biased.") : tr("Drawn fairly."),
        game.isOver() ? tr("The game is over: all %1 balls have been called.").arg(game.balls())
                      : tr("%1 called.").arg(bingoProgress(game))};
    if (m_caller->problem())
        status << reasonOf(m_caller->problem());
    m_status->say(status.join(' '),
                  biased || m_caller->problem() ? Notice::Tone::bad : Notice::Tone::muted);

    const auto calls = game.calls();
    m_calls->say(calls.empty() ? tr("No ball has been called.")
                               : tr("In order: %1").arg(ballsText(game, calls)),
                 Notice::Tone::plain);
    showBoard();
    m_timer->setText(m_caller->isTimed() ? tr("Pause &Timer") : tr("Start &Timer"));
    m_timer->setEnabled(!game.isOver());
    m_call->setEnabled(!game.isOver());
    m_interval->setCurrentIndex(m_interval->findData(m_caller->interval()));
    checkClaim();
}

void BingoWindow::showBoard()
{
    m_picture->setPicture({std::make_shared<const BingoFigure>(m_caller->game()),
                           {.theme = currentTheme()},
                           {m_picture->size()}});
}

void BingoWindow::checkClaim()
{
    const BingoGame& game = m_caller->game();
    try {
        const std::vector<int> claim = game.parseClaim(m_claim->text().toStdString());
        const std::vector<int> missing = game.uncalled(claim);
        if (claim.empty())
            m_verdict->clear();
        else if (missing.empty())
            m_verdict->say(tr("✓ All %n have been called.", nullptr, pluralOf(claim.size())),
                           Notice::Tone::good);
        else
            m_verdict->say(tr("Not yet called: %1").arg(ballsText(game, missing)),
                           Notice::Tone::bad);
    } catch (const InputError& error) {
        m_verdict->say(translated(error), Notice::Tone::bad);
    }
}

void BingoWindow::askNewGame()
{
    m_caller->setTimed(false);
    const BingoGame& game = m_caller->game();
    const bool underWay = !game.calls().empty() && !game.isOver();
    auto* dialog = new FormDialog(
        this, tr("New Game"),
        underWay ? tr("Start a new game? This one will be lost, with %1 balls called.")
                       .arg(bingoProgress(game))
                 : tr("Start a new game?"),
        tr("Start New Game"));
    auto* balls = new ChoiceBox({});
    balls->addItems({tr("75, with letters"), tr("90")});
    balls->setCurrentIndex(game.balls() == 75 ? 0 : 1);
    auto* draw = new ChoiceBox({});
    draw->addItems({tr("Fair"), tr("Thinaso (biased)")});
    draw->setCurrentIndex(static_cast<int>(game.draw()));
    dialog->addRow(tr("&Balls"), balls);
    dialog->addRow(tr("&Draw"), draw);
    dialog->notice().hide();
    dialog->setAction([this, balls, draw] {
        m_claim->clear();
        m_caller->startNew(balls->currentIndex() == 0 ? 75 : 90,
                           static_cast<BingoDraw>(draw->currentIndex()));
        m_call->setFocus();
    });
    dialog->open();
}

void BingoWindow::setFullScreen(bool full)
{
    setWindowState(windowState().setFlag(Qt::WindowFullScreen, full));
    m_fullScreen->setText(full ? tr("Leave &Full Screen") : tr("&Full Screen"));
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
    for (Notice* notice : {m_status, m_calls, m_verdict})
        notice->setFont(large);
    m_calls->setMinimumHeight(4 * QFontMetrics(large).lineSpacing());
}

} // namespace faro::ui
