#pragma once

#include "frame.h"
#include "stage/stage_layout.h"

namespace faro::ui {

/// The deck on the stage at one moment: it paints the cards, and finds them.
class DeckPainter {
public:
    /// `frame` has a timeline, and outlives this.
    DeckPainter(const Frame& frame, const StageGrid& grid);

    /// Costs what lies in `area`, not what exists.
    void paint(QPainter& painter, const QRectF& area) const;

    /// The card in front at `point`.
    std::optional<Card> cardAt(QPointF point) const;

    QRectF boxOf(Card card) const;

private:
    std::span<const Card> cardsOf(const Strip& strip) const;
    void paintCards(QPainter& painter, const QRectF& area) const;
    void paintCells(QPainter& painter, const QRectF& area) const;
    void fillStrip(CellCanvas& canvas, const Strip& strip, const CellColors& colors) const;
    void paintTiles(QPainter& painter, const QRectF& area, const Strip& strip,
                    const CellColors& colors) const;

    /// 0 for a card that is not there.
    QRgb cellColor(const Strip& strip, Position index, const CellColors& colors) const;

    void paintFollowed(QPainter& painter) const;

    const Frame& m_frame;
    StageGrid m_grid;
    std::shared_ptr<const Passage> m_passage;
    std::shared_ptr<const std::vector<Card>> m_before;
    std::shared_ptr<const std::vector<Card>> m_after;
    Moment m_moment;
    StageLayout m_layout;
    CellColors m_unlit;
};

} // namespace faro::ui
