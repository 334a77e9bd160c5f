#include "tools/bingo_figure.h"

#include "display_text.h"
#include "paint/text_painter.h"

#include <QPainter>

#include <array>

namespace faro::ui {
namespace {

constexpr int ballsARow = 15;
constexpr QRgb ballInk = 0xFF14161B;

QColor rowColor(int ball)
{
    constexpr std::array<QRgb, 6> colors{0x1F5FD0, 0xC62A22, 0x6D3FC0,
                                         0x14793C, 0xB25400, 0x0B7285};
    return colors.at(static_cast<std::size_t>((ball - 1) / ballsARow));
}

void paintBall(QPainter& painter, const QRectF& box, const BingoGame& game, const Theme& theme)
{
    const double radius = std::min(box.width(), box.height() * 0.8) / 2;
    const QPointF center = box.center() - QPointF(0, radius * 0.2);
    const auto band = [&](double middle, double width) {
        return QRectF(center.x() - radius * width / 2, center.y() + radius * (middle - 0.5),
                      radius * width, radius);
    };
    painter.setPen(Qt::NoPen);
    painter.setBrush(game.calls().empty() ? theme.rule : rowColor(game.calls().back()));
    painter.drawEllipse(center, radius, radius);
    painter.setBrush(Qt::white);
    painter.drawEllipse(center, radius * 0.82, radius * 0.82);
    if (game.calls().empty()) {
        paintLabel(painter, band(0, 1.4), Tr::tr("Ready"), radius * 0.36, ballInk);
    } else {
        const int ball = game.calls().back();
        const QString letter = QString::fromUtf8(game.letterOf(ball));
        paintLabel(painter, band(-0.45, 1), letter, radius * 0.46, rowColor(ball).rgb());
        paintLabel(painter, band(letter.isEmpty() ? 0 : 0.18, 1.35), QString::number(ball),
                   radius * (letter.isEmpty() ? 0.95 : 0.85), ballInk);
    }
    paintLabel(painter, band(1.25, 2), game.isOver() ? Tr::tr("Game over") : bingoProgress(game),
               radius * 0.28, (game.isOver() ? theme.bad : theme.ink).rgb());
}

void paintBoard(QPainter& painter, const QRectF& box, const BingoGame& game, const Theme& theme)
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
        painter.setBrush(called ? rowColor(ball) : theme.window);
        painter.drawRoundedRect(place, width * 0.14, width * 0.14);
        if (called)
            paintLabel(painter, place.adjusted(2, 0, -2, 0), QString::number(ball), size,
                       0xFFFFFFFF);
        else
            paintLine(painter, place, QString::number(ball),
                      {size * 0.8, theme.mutedInk, Qt::AlignHCenter});
        if (ball % ballsARow == 1)
            paintLabel(painter, cell(row, 0), QString::fromUtf8(game.letterOf(ball)), size * 1.35,
                       theme.ink.rgb());
    }
}

} // namespace

void BingoFigure::paint(QPainter& painter, const Frame& frame, const Viewport& viewport) const
{
    const QRectF box({}, viewport.size);
    const double margin = box.width() * 0.015;
    const QRectF inner = box.adjusted(margin, margin, -margin, -margin);
    const double ballWidth = std::min(inner.width() * 0.3, inner.height() * 0.8);
    paintBall(painter, {inner.topLeft(), QSizeF(ballWidth, inner.height())}, m_game, frame.theme);
    paintBoard(painter, inner.adjusted(ballWidth + margin, 0, 0, 0), m_game, frame.theme);
}

QString BingoFigure::describe(const Frame& /*frame*/) const
{
    return m_game.calls().empty()
               ? Tr::tr("No ball has been called.")
               : Tr::tr("%1, call %2.")
                     .arg(ballText(m_game, m_game.calls().back()), bingoProgress(m_game));
}

QString ballText(const BingoGame& game, int ball)
{
    // With no mark between, I23 and O71 read as numbers. This hyphen does not end a line.
    const QString letter = QString::fromUtf8(game.letterOf(ball));
    return letter + (letter.isEmpty() ? "" : "\u2011") + QString::number(ball);
}

QString bingoProgress(const BingoGame& game)
{
    return Tr::tr("%1 of %2").arg(game.calls().size()).arg(game.balls());
}

} // namespace faro::ui
