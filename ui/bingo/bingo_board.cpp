#include "bingo_board.h"

#include "bingo_caller.h"
#include "bingo_card_painter.h"
#include "common/application_setup.h"
#include "common/figure_panel.h"
#include "display_text.h"
#include "paint/text_painter.h"

#include <QPainter>
#include <QStringList>

#include <algorithm>
#include <cmath>

namespace faro::ui {
namespace {

constexpr int ballsARow = 15;
constexpr QRgb ballInk = 0xFF14161B;

/// Ball 0 stands for none.
void paintBall(QPainter& painter, QPointF center, double radius, const BingoGame& game, int ball,
               const Theme& theme)
{
    const auto band = [&](double middle, double width) {
        return QRectF(center.x() - radius * width / 2, center.y() + radius * (middle - 0.5),
                      radius * width, radius);
    };
    painter.setPen(Qt::NoPen);
    painter.setBrush(ball == 0 ? theme.rule : ballColor(ball));
    painter.drawEllipse(center, radius, radius);
    painter.setBrush(Qt::white);
    painter.drawEllipse(center, radius * 0.82, radius * 0.82);
    if (ball == 0) {
        paintLabel(painter, band(0, 1.4), Tr::tr("Ready"), radius * 0.36, ballInk);
        return;
    }
    const QString letter = QString::fromUtf8(game.letterOf(ball));
    paintLabel(painter, band(-0.45, 1), letter, radius * 0.46, ballColor(ball).rgb());
    paintLabel(painter, band(letter.isEmpty() ? 0 : 0.18, 1.35), QString::number(ball),
               radius * (letter.isEmpty() ? 0.95 : 0.85), ballInk);
}

/// The last ball, in a ring that runs down with the timer, over the last five.
void paintCalls(QPainter& painter, const QRectF& box, const BingoCaller& caller, const Theme& theme)
{
    const BingoGame& game = caller.game();
    const std::optional<double> secondsLeft = caller.secondsLeft();
    constexpr std::size_t shown = 5;
    const double side = std::min(box.width(), box.height() / 1.38);
    const QPointF center = box.center() - QPointF(0, side * 0.19);
    const auto calls = game.calls();
    paintBall(painter, center, side * 0.45, game, calls.empty() ? 0 : calls.back(), theme);
    QString words = game.isOver() ? Tr::tr("Game over") : bingoProgress(game);
    if (secondsLeft) {
        constexpr int wholeTurn = 360 * 16;
        const QPointF reach(side * 0.485, side * 0.485);
        painter.setPen(QPen(theme.accent, side * 0.03, Qt::SolidLine, Qt::FlatCap));
        painter.drawArc(QRectF(center - reach, center + reach), wholeTurn / 4,
                        qRound(wholeTurn * *secondsLeft / caller.interval()));
        words = Tr::tr("%1 · next in %2 s").arg(words).arg(std::ceil(*secondsLeft));
    }
    paintLabel(painter, {center.x() - side / 2, center.y() + side * 0.51, side, side * 0.14}, words,
               side * (secondsLeft ? 0.075 : 0.1), (game.isOver() ? theme.bad : theme.ink).rgb());
    for (std::size_t back = 0; back < std::min(shown, calls.size()); ++back)
        paintBall(painter, center + QPointF(0.2 * (static_cast<double>(back) - 2), 0.77) * side,
                  side * 0.094, game, calls[calls.size() - 1 - back], theme);
}

void paintChecked(QPainter& painter, const QRectF& box, const BingoGame& game,
                  const CheckedCard& checked, const Theme& theme)
{
    const double banner = box.height() * 0.14;
    const bool hasWon = checked.claim.missing.empty();
    paintBingoCard(painter, theme, box.adjusted(0, 0, 0, -banner), checked.card, checked.caption,
                   &game, checked.claim);
    paintLabel(painter, box.adjusted(0, box.height() - banner, 0, 0),
               hasWon ? Tr::tr("Bingo!") : Tr::tr("Not yet"), banner * 0.8,
               (hasWon ? theme.good : theme.bad).rgb());
}

void paintBoard(QPainter& painter, const QRectF& box, const BingoGame& game,
                std::span<const int> claimed, const Theme& theme)
{
    const int rows = game.balls() / ballsARow;
    const int lettered = game.letterOf(1).empty() ? 0 : 1;
    const double width = box.width() / (ballsARow + lettered);
    const double height = std::min(box.height() / rows, width * 1.55);
    const double size = std::min(width * 0.56, height * 0.6);
    const auto cell = [&](int row, int column) {
        return QRectF(box.left() + width * column, box.center().y() + height * (row - rows / 2.0),
                      width, height)
            .adjusted(2, 2, -2, -2);
    };
    for (int ball = 1; ball <= game.balls(); ++ball) {
        const int row = (ball - 1) / ballsARow;
        const QRectF place = cell(row, (ball - 1) % ballsARow + lettered);
        const bool called = game.isCalled(ball);
        painter.setPen(called && ball == game.calls().back()
                           ? QPen(theme.ink, std::max(3.0, width * 0.07))
                           : QPen(Qt::NoPen));
        painter.setBrush(called ? ballColor(ball) : theme.window);
        painter.drawRoundedRect(place, width * 0.14, width * 0.14);
        if (called)
            paintLabel(painter, place.adjusted(2, 0, -2, 0), QString::number(ball), size,
                       0xFFFFFFFF);
        else
            paintLine(painter, place, QString::number(ball),
                      {size * 0.8, theme.mutedInk, Qt::AlignHCenter});
        if (std::ranges::count(claimed, ball) > 0) {
            painter.setPen(QPen(called ? QColor(0xF5B800) : theme.bad, std::max(3.0, width * 0.1),
                                called ? Qt::SolidLine : Qt::DotLine));
            painter.setBrush(Qt::NoBrush);
            painter.drawRoundedRect(place, width * 0.14, width * 0.14);
        }
        if (ball % ballsARow == 1)
            paintLabel(painter, cell(row, 0), QString::fromUtf8(game.letterOf(ball)), size * 1.35,
                       theme.ink.rgb());
    }
}

} // namespace

BingoBoard::BingoBoard(const BingoCaller& caller) : m_caller(caller)
{
    setAccessibleName(Tr::tr("Board"));
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMinimumSize(120, 200);
    connect(&caller, &BingoCaller::ticked, this, qOverload<>(&QWidget::update));
    connect(&caller, &BingoCaller::changed, this, &BingoBoard::showGame);
    showGame();
}

void BingoBoard::showClaim(const ShownClaim& claim)
{
    m_claim = claim;
    update();
}

void BingoBoard::showGame()
{
    const BingoGame& game = m_caller.game();
    const QString last =
        game.calls().empty()
            ? Tr::tr("No ball has been called.")
            : Tr::tr("%1, call %2.").arg(ballText(game, game.calls().back()), bingoProgress(game));
    setAccessibleDescription(last + ' ' + Tr::tr("Playing for %1").arg(winText(m_caller.win()))
                             + '.');
    update();
}

void BingoBoard::paintEvent(QPaintEvent* /*event*/)
{
    const Theme theme = currentTheme();
    const QRectF box = rect();
    QPainter painter(this);
    painter.fillRect(box, theme.panel);
    painter.setRenderHint(QPainter::Antialiasing);
    const double margin = box.width() * 0.015;
    const QRectF inner = box.adjusted(margin, margin, -margin, -margin);
    const double ballWidth = std::min(inner.width() * 0.3, inner.height() * 0.8);
    QRectF right = inner.adjusted(ballWidth + margin, 0, 0, 0);
    const double banner = right.height() * 0.12;
    paintLabel(painter, {right.topLeft(), QSizeF(right.width(), banner)},
               Tr::tr("Playing for %1").arg(winText(m_caller.win())), banner * 0.72,
               theme.ink.rgb());
    right.setTop(right.top() + banner * 1.15);
    paintCalls(painter, {inner.topLeft(), QSizeF(ballWidth, inner.height())}, m_caller, theme);
    if (m_claim.checked)
        paintChecked(painter, right, m_caller.game(), *m_claim.checked, theme);
    else
        paintBoard(painter, right, m_caller.game(), m_claim.claimed, theme);
    roundCorners(painter, box, theme.window);
}

QString winText(BingoWin win)
{
    if (win == BingoWin::line)
        return Tr::tr("a line");
    return win == BingoWin::twoLines ? Tr::tr("two lines") : Tr::tr("the full card");
}

QString ballText(const BingoGame& game, int ball)
{
    // With no mark between, I23 and O71 read as numbers. This hyphen does not end a line.
    const QString letter = QString::fromUtf8(game.letterOf(ball));
    return letter + (letter.isEmpty() ? "" : "\u2011") + QString::number(ball);
}

QString ballsText(const BingoGame& game, std::span<const int> balls)
{
    QStringList names;
    for (const int ball : balls)
        names << ballText(game, ball);
    return names.join(", ");
}

QString bingoProgress(const BingoGame& game)
{
    return Tr::tr("%1 of %2").arg(game.calls().size()).arg(game.balls());
}

} // namespace faro::ui
