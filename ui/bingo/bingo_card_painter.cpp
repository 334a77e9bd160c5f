#include "bingo_card_painter.h"

#include "display_text.h"
#include "paint/text_painter.h"

#include <QPainter>
#include <QPainterPath>

#include <algorithm>
#include <array>

namespace faro::ui {

namespace {

constexpr QRgb daubInk = 0xFFFFFFFF;

void paintSquare(QPainter& painter, const Theme& theme, const QRectF& box, int ball, bool isFree,
                 bool isCalled)
{
    const double side = box.width();
    if (ball == 0 && !isFree)
        painter.fillRect(box, theme.window);
    if (isCalled) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(ballColor(isFree ? 31 : ball));
        painter.drawEllipse(box.center(), side * 0.43, side * 0.43);
    }
    const QRgb ink = isCalled ? daubInk : theme.ink.rgb();
    const QRectF inner = box.adjusted(side * 0.1, 0, -side * 0.1, 0);
    if (isFree)
        paintLabel(painter, inner, Tr::tr("FREE"), side * 0.24, ink);
    else if (ball != 0)
        paintLabel(painter, inner, QString::number(ball), side * 0.5, ink);
}

} // namespace

QColor ballColor(int ball)
{
    constexpr std::array<QRgb, 6> colors{0x1F5FD0, 0xC62A22, 0x6D3FC0,
                                         0x14793C, 0xB25400, 0x0B7285};
    return colors.at(static_cast<std::size_t>((ball - 1) / 15));
}

void paintBingoCard(QPainter& painter, const Theme& theme, const QRectF& room,
                    const BingoCard& card, const QString& caption, const BingoGame* game,
                    const BingoClaim& claim)
{
    constexpr double captionHeight = 0.42; // In squares.
    const bool hasLetters = card.rows == card.columns;
    const auto columns = static_cast<double>(card.columns);
    const double above = captionHeight + (hasLetters ? 0.8 : 0);
    const double side =
        std::min(room.width() / columns, room.height() / (static_cast<double>(card.rows) + above));
    const QPointF corner =
        room.center() - QPointF(columns, static_cast<double>(card.rows) - above) * side / 2;
    const auto boxOf = [&](std::size_t square) {
        const std::size_t row = square / card.columns;
        return QRectF(
            corner
                + QPointF(static_cast<double>(square % card.columns), static_cast<double>(row))
                      * side,
            QSizeF(side, side));
    };

    paintLine(painter,
              {corner.x(), corner.y() - above * side, columns * side, captionHeight * side},
              caption, {side * 0.28, theme.ink, Qt::AlignLeft, true});
    for (std::size_t column = 0; hasLetters && column < card.columns; ++column) {
        const QRectF box(boxOf(column).left(), corner.y() - 0.8 * side, side, 0.8 * side);
        painter.fillRect(box, ballColor(card.squares[column]));
        paintLabel(painter, box, QString(QStringView(u"BINGO")[static_cast<qsizetype>(column)]),
                   side * 0.56, daubInk);
    }
    for (std::size_t square = 0; square < card.squares.size(); ++square) {
        const int ball = card.squares[square];
        const bool isFree = hasLetters && ball == 0;
        paintSquare(painter, theme, boxOf(square), ball, isFree,
                    game != nullptr && (isFree || game->isCalled(ball)));
    }

    QPainterPath grid;
    for (std::size_t square = 0; square < card.squares.size(); square += card.columns)
        grid.addRect(boxOf(square) | boxOf(square + card.columns - 1));
    for (std::size_t column = 1; column < card.columns; column += 2)
        grid.addRect(boxOf(column) | boxOf(card.squares.size() - card.columns + column));
    painter.strokePath(grid, QPen(theme.ink, std::max(1.0, side / 70)));

    // The squares that do not count fade, so that the claim stands out among the coloured discs.
    QColor veil = theme.panel;
    veil.setAlphaF(0.55F);
    for (std::size_t square = 0; !claim.squares.empty() && square < card.squares.size(); ++square) {
        if (std::ranges::count(claim.squares, square) == 0)
            painter.fillRect(boxOf(square), veil);
    }

    // A dashed outline tells what is missing, without the help of its colour.
    painter.setBrush(Qt::NoBrush);
    for (const std::size_t square : claim.squares) {
        const bool isMissing = std::ranges::count(claim.missing, card.squares[square]) > 0;
        painter.setPen(QPen(isMissing ? theme.bad : theme.good, side / 16,
                            isMissing ? Qt::DotLine : Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
        painter.drawRect(boxOf(square).adjusted(side / 32, side / 32, -side / 32, -side / 32));
    }
}

QString cardCaption(std::uint32_t number, Seed seed)
{
    return Tr::tr("Card %1 · set %2").arg(number).arg(seed);
}

} // namespace faro::ui
