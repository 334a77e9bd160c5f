#include "stage/stage_grid.h"

#include <QChar>

#include <algorithm>
#include <cmath>
#include <optional>

namespace faro::ui {
namespace {

constexpr double cardAspect = 1.42;
constexpr double lanesInALine = 2.14; // In card heights.
constexpr double tallestCard = 200;
constexpr double shortestWrappedCard = 40;
constexpr double narrowestWholeCard = 46;
constexpr double widestName = 100;
constexpr double wholePitch = 1.1; // In card widths.
constexpr Position mostCards = 260;

Position divideUp(Position a, Position b)
{
    return (a + b - 1) / b;
}

StageGrid centered(StageGrid grid, const QRectF& area)
{
    const QPointF extent(grid.pitch * (grid.columns - 1) + grid.card.width(),
                         grid.linePitch * (grid.lines - 1) + grid.card.height());
    grid.origin = (area.center() - extent / 2).toPoint();
    return grid;
}

std::optional<StageGrid> cardGrid(Position size, Position lines, const QRectF& area, bool named)
{
    const double linePitch = area.height() / lines;
    const double height = std::min(linePitch / lanesInALine, tallestCard);
    if (lines > 1 && height < shortestWrappedCard)
        return {};
    const Position columns = lines == 1 ? size : 2 * divideUp(size, 2 * lines);
    const double gap = std::min(area.width() * 0.03, 36.0);
    const double room = area.width() - gap;

    const double natural = height / cardAspect;
    double width =
        std::min(named ? std::max(natural, widestName) : natural, room / columns / wholePitch);
    double pitch = width * wholePitch;
    if (width < std::min(natural, narrowestWholeCard)) {
        width = std::min(natural, room * 0.1);
        pitch = (room - width) / (columns - 1);
    }
    if (pitch < (size < 100 ? 12 : 17))
        return {};
    return StageGrid{.columns = columns,
                     .lines = divideUp(size, columns),
                     .card = {width, std::min(width * cardAspect, height)},
                     .pitch = pitch,
                     .linePitch = linePitch,
                     .gap = gap};
}

StageGrid cellGrid(Position size, const QRectF& area)
{
    constexpr double gap = 14;
    const QSizeF room = (area.size() - QSizeF(gap, gap)).expandedTo({1, 1});
    const auto sideFor = [&](Position columns) {
        const double side =
            std::min(room.width() / columns, room.height() / divideUp(size, columns));
        return side >= 3 ? std::floor(side) : side; // Whole pixels keep the cells even.
    };
    // An even number of columns, so that a line holds whole pairs; full lines are worth a little.
    const auto worth = [&](Position n) { return sideFor(n) * (size % n == 0 ? 1.15 : 1); };
    const double ideal = std::sqrt(size * room.width() / room.height());
    Position columns = 2;
    for (Position n = 2 * static_cast<Position>(ideal * 0.42 + 1); n < ideal * 1.2 + 2; n += 2) {
        if (worth(n) >= worth(columns))
            columns = n;
    }
    const double side = sideFor(columns);
    return {.dense = true,
            .columns = columns,
            .lines = divideUp(size, columns),
            .card = {side, side},
            .pitch = side,
            .linePitch = side,
            .gap = gap};
}

} // namespace

StageGrid StageGrid::zoomed(const QRectF& area, const QRectF& content) const
{
    const double zoom = content.width() / area.width();
    return {dense,
            columns,
            lines,
            content.topLeft() + (origin - area.topLeft()) * zoom,
            card * zoom,
            pitch * zoom,
            linePitch * zoom,
            gap * zoom};
}

StageGrid stageGrid(const Deck& deck, const QRectF& area)
{
    const Position size = heldSize(deck.size());
    const bool named =
        !deck.isNumbered() && !deck.hasPlayingCards() && !QChar(deck.label(0).front()).isDigit();
    for (Position lines = 1; size <= mostCards && lines <= 5; ++lines) {
        if (const auto grid = cardGrid(size, lines, area, named))
            return centered(*grid, area);
    }
    return centered(cellGrid(size, area), area);
}

} // namespace faro::ui
