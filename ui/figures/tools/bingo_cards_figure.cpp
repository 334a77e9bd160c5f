#include "tools/bingo_cards_figure.h"

#include "display_text.h"
#include "tools/bingo_card_painter.h"

#include <algorithm>

namespace faro::ui {

QSize BingoCardsFigure::gridFor(QSizeF room) const
{
    const bool isWide = room.width() > room.height();
    if (m_balls == 75)
        return isWide ? QSize(2, 1) : QSize(1, 2);
    return {isWide ? 2 : 1, 3};
}

void BingoCardsFigure::paint(QPainter& painter, const Frame& frame, const Viewport& viewport) const
{
    constexpr double margin = 14;
    const QSize grid = gridFor(viewport.size);
    const QSizeF cell(viewport.size.width() / grid.width(), viewport.size.height() / grid.height());
    for (int index = 0; index <= frame.moment().span.steps; ++index) {
        const auto number =
            m_first + static_cast<std::uint32_t>(toWord(frame.moment().span.first + index));
        const int row = index / grid.width();
        const QRectF room(QPointF(cell.width() * (index % grid.width()), cell.height() * row),
                          cell);
        paintBingoCard(painter, frame.theme(), room.adjusted(margin, margin, -margin, -margin),
                       bingoCard(m_balls, m_seed, number), cardCaption(number, m_seed));
    }
}

QString BingoCardsFigure::describe(const Frame& /*frame*/) const
{
    return Tr::tr("Bingo cards for %1 balls").arg(m_balls);
}

int BingoCardsFigure::pageCount(const Frame& /*frame*/, QSizeF room) const
{
    const QSize grid = gridFor(room);
    return (m_count - 1) / (grid.width() * grid.height()) + 1;
}

PrintedPage BingoCardsFigure::page(const Frame& frame, QSizeF room, int index) const
{
    const QSize grid = gridFor(room);
    const int cards = grid.width() * grid.height();
    PrintedPage page{
        frame, room, describe(frame),
        Tr::tr(
            "Cut them out. To check a win, give the caller the numbers of your card and its set.")};
    page.frame.sharedMoment.span = {index * cards, std::min(cards, m_count - index * cards) - 1};
    return page;
}

} // namespace faro::ui
