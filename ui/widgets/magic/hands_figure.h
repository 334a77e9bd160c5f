#pragma once

#include "figure.h"

namespace faro::ui {

/// Draws the hands that would be dealt from the order at the playhead, with a row for each player.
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
    /// Returns each player's hand, or nothing if the deck is too small or too large, or the frame
    /// has no timeline yet.
    std::vector<std::vector<Position>> hands(const Frame& frame) const;
    QString playerName(std::size_t player) const;
    QRectF box(const Frame& frame, QSizeF size, Position position) const;

    Position m_players;
    Position m_cardsEach;
};

} // namespace faro::ui
