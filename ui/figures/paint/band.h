#pragma once

#include <faro/types.h>

#include <QRectF>

#include <algorithm>
#include <optional>

namespace faro::ui {

/// The layout of a deck at rest, with the top card at the left and the bottom card at the right.
/// Each card is drawn in a slot. If the cards do not fit in one row, they fill several rows, column
/// by column. If they still do not fit, each slot stands for several neighbouring cards and shows
/// one of them.
struct Band {
    DeckSize size = 2;
    QRectF box{};
    Index rows = 1;
    DeckSize cardsInSlot = 1;
    double pitch = 0;   ///< The distance from one column to the next.
    double spacing = 0; ///< The gap between neighbouring slots.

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

    /// Returns the position whose card a slot shows. Evenly spaced samples of a shuffled deck show
    /// false patterns, so a hash chooses the position within the slot. Odd and even positions still
    /// alternate from slot to slot, as the two halves of a weave do.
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

    /// Returns the range [begin, end) of the slots whose columns overlap the x range from `left` to
    /// `right`.
    std::pair<Index, Index> slotsBetween(double left, double right) const;

    std::optional<Index> positionAt(QPointF point) const;
};

/// Returns a band with one row of cards that fills `box`.
Band rowOf(DeckSize size, const QRectF& box);

/// Lays the deck out in `box`. Each card gets its own cell if the cells would be at least
/// `smallestCell` on a side. Otherwise the deck is sampled, in cells of about `sampleCell` on a
/// side.
Band bandOf(DeckSize size, const QRectF& box, double smallestCell, double sampleCell);

} // namespace faro::ui
