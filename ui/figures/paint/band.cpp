#include "paint/band.h"

#include <cmath>

namespace faro::ui {

std::pair<Index, Index> Band::slotsBetween(double left, double right) const
{
    const auto slotAt = [this](double x) {
        const double column = std::clamp(x - box.left(), 0.0, box.width() + pitch) / pitch;
        return std::min(static_cast<Index>(column) * rows, slotCount());
    };
    return {slotAt(left), slotAt(right + pitch)};
}

std::optional<Index> Band::positionAt(QPointF point) const
{
    if (!box.contains(point))
        return {};
    const auto row = static_cast<Index>((point.y() - box.top()) / rowHeight());
    const Index slot = slotsBetween(point.x(), point.x()).first + std::min(row, rows - 1);
    return slot < slotCount() ? std::optional(positionIn(slot)) : std::nullopt;
}

Band rowOf(DeckSize size, const QRectF& box)
{
    const double pitch = box.width() / static_cast<double>(size);
    return {
        .size = size, .box = box, .pitch = pitch, .spacing = std::clamp(pitch * 0.08, 1.0, 10.0)};
}

Band bandOf(DeckSize size, const QRectF& box, double smallestCell, double sampleCell)
{
    constexpr double slimmestCard = 5;
    constexpr double smallestSpacedCell = 6.5;
    const auto cards = static_cast<double>(size);
    if (box.width() / cards >= slimmestCard)
        return rowOf(size, box);
    const double exact = std::sqrt(box.width() * box.height() / cards);
    const double side = exact < smallestCell ? sampleCell : exact;
    // With an even number of rows, cards that take turns make calm stripes, not a chessboard.
    Band band{size, box,
              2 * static_cast<Index>(std::max(1.0, std::round(box.height() / side / 2)))};
    const Index room =
        band.rows * static_cast<Index>(std::max(1.0, box.width() / sampleCell * 1.2));
    if (exact < smallestCell && size > room)
        band.cardsInSlot = ((size - 1) / room / 2 + 1) * 2;
    const Index columns = (band.slotCount() - 1) / band.rows + 1;
    band.pitch = box.width() / static_cast<double>(columns);
    band.spacing = std::min(band.pitch, band.rowHeight()) >= smallestSpacedCell ? 1 : 0;
    return band;
}

} // namespace faro::ui
