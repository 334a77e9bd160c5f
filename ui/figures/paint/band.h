#pragma once

#include <faro/types.h>

#include <QRectF>

#include <algorithm>
#include <optional>

namespace faro::ui {

/// Where a deck lies at rest, from its top at the left to its bottom at the right. Cards too many
/// for one row fill each column in turn. Where even that will not do, a slot stands for several
/// neighbours, and shows one of them.
struct Band {
    DeckSize size = 2;
    QRectF box{};
    Index rows = 1;
    DeckSize cardsInSlot = 1;
    double pitch = 0;   ///< From one column to the next.
    double spacing = 0; ///< Left clear between neighbours.

    Index slotCount() const { return (size - 1) / cardsInSlot + 1; }
    Index slotOf(Index position) const { return position / cardsInSlot; }
    double rowHeight() const { return box.height() / static_cast<double>(rows); }

    QRectF slotBox(Index slot) const
    {
        const Index column = slot / rows;
        const double height = rowHeight();
        return {box.left() + pitch * static_cast<double>(column) + spacing / 2,
                box.top() + height * static_cast<double>(slot % rows), pitch - spacing,
                height - (rows > 1 ? spacing : 0)};
    }

    QRectF boxOf(Index position) const { return slotBox(slotOf(position)); }

    /// The position that a slot shows. Evenly spaced samples of a shuffled deck show patterns that
    /// are not there, so it is scattered; but odd and even take turns, as a weave's halves do.
    Index positionIn(Index slot) const
    {
        if (cardsInSlot == 1)
            return slot;
        Index hash = (slot + 1) * 0x9E3779B97F4A7C15U;
        hash = (hash ^ hash >> 31) * 0xBF58476D1CE4E5B9U;
        const Index first = slot * cardsInSlot;
        const Index offset = (hash ^ hash >> 29) % (cardsInSlot / 2) * 2 + slot % 2;
        return first + std::min(offset, size - 1 - first);
    }

    /// The slots [begin, end) of the columns that reach between two values of x.
    std::pair<Index, Index> slotsBetween(double left, double right) const;

    std::optional<Index> positionAt(QPointF point) const;
};

/// One row of cards that fills `box`.
Band rowOf(DeckSize size, const QRectF& box);

/// The deck in `box`, with a cell for each card if those are `smallestCell` a side or larger, and
/// otherwise sampled in cells of about `sampleCell`.
Band bandOf(DeckSize size, const QRectF& box, double smallestCell, double sampleCell);

} // namespace faro::ui
