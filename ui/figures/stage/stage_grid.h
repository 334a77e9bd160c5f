#pragma once

#include <faro/deck.h>

#include <QRectF>

namespace faro::ui {

/// Where the cards of a deck at rest lie on the stage, in lines that wrap like text.
struct StageGrid {
    bool dense = false; ///< Square cells, not cards.
    Position columns = 1;
    Position lines = 1;
    QPointF origin{};
    QSizeF card{};
    double pitch = 0;
    double linePitch = 0;
    double gap = 0; ///< Between two packets.

    QPointF slot(Position position) const
    {
        const Position line = position / columns;
        return origin + QPointF(pitch * (position % columns), linePitch * line);
    }

    /// How far above or below its line a card waits to be woven.
    double lane() const { return card.height() * 0.53; }

    /// The same grid, with `area` stretched evenly to `content`.
    StageGrid zoomed(const QRectF& area, const QRectF& content) const;
};

/// The best that fits: whole cards, then an overlapping spread, then several lines, then cells.
/// It leaves room in `area` for every phase of a move. Whole cards that bear names may be wider.
StageGrid stageGrid(const Deck& deck, const QRectF& area);

} // namespace faro::ui
