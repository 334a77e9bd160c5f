#pragma once

#include "figure.h"

namespace faro::ui {

/// The hands that the order at the playhead deals, a row for each player.
class HandsFigure : public Figure {
public:
    HandsFigure(Position players, Position cardsEach) : m_players(players), m_cardsEach(cardsEach)
    {
    }

    Follows follows() const override { return Follows::steps; }
    void paint(QPainter& painter, const Frame& frame, const Viewport& viewport) const override;
    QString describe(const Frame& frame) const override;
    Hit hitTest(QPointF point, const Frame& frame, const Viewport& viewport) const override;

private:
    /// Empty if the deck is too small, too large, or has no timeline yet.
    std::vector<std::vector<Position>> hands(const Frame& frame) const;
    QString playerName(std::size_t player) const;
    QRectF box(const Frame& frame, QSizeF size, Position position) const;

    Position m_players;
    Position m_cardsEach;
};

} // namespace faro::ui
