#include "bingo_printout.h"

#include "bingo_card_painter.h"
#include "display_text.h"

#include <algorithm>

namespace faro::ui {
namespace {

/// How many cards fit across a page and down it.
struct CardGrid {
    std::uint32_t columns = 1;
    std::uint32_t rows = 1;

    std::uint32_t cards() const { return columns * rows; }
};

CardGrid gridFor(int balls, QSizeF room)
{
    const bool isWide = room.width() > room.height();
    if (balls == 75)
        return isWide ? CardGrid{2, 1} : CardGrid{1, 2};
    return {isWide ? 2U : 1U, 3};
}

/// Paints as many of the `count` cards from `first` as fit on one page.
void paintPageOfCards(QPainter& painter, QSizeF room, int balls, Seed seed, std::uint32_t first,
                      std::uint32_t count)
{
    constexpr double margin = 14;
    const CardGrid grid = gridFor(balls, room);
    const QSizeF cell(room.width() / grid.columns, room.height() / grid.rows);
    for (std::uint32_t index = 0; index < std::min(count, grid.cards()); ++index) {
        const std::uint32_t row = index / grid.columns;
        const QRectF box(QPointF(cell.width() * (index % grid.columns), cell.height() * row), cell);
        paintBingoCard(painter, makeTheme(), box.adjusted(margin, margin, -margin, -margin),
                       bingoCard(balls, seed, first + index), cardCaption(first + index, seed));
    }
}

} // namespace

Printout bingoCardsPrintout(int balls, Seed seed, std::uint32_t first, std::uint32_t count)
{
    const auto pageCount = [=](QSizeF room) {
        return static_cast<int>((count - 1) / gridFor(balls, room).cards() + 1);
    };
    const auto page = [=](QSizeF room, int index, const std::stop_token& /*stop*/) {
        const auto before = static_cast<std::uint32_t>(index) * gridFor(balls, room).cards();
        const auto paint = [=](QPainter& painter) {
            paintPageOfCards(painter, room, balls, seed, first + before, count - before);
        };
        return PrintedPage{.size = room,
                           .paint = paint,
                           .subtitle = Tr::tr("Cut them out. To check a win, give the caller the "
                                              "numbers of your card and its set.")};
    };
    return {Tr::tr("Bingo cards for %1 balls").arg(balls), pageCount, page,
            usualPaper(balls == 75 ? QPageLayout::Landscape : QPageLayout::Portrait)};
}

} // namespace faro::ui
