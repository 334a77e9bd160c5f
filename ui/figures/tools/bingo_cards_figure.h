#pragma once

#include "figure.h"

#include <cstdint>

namespace faro::ui {

/// Draws players' bingo cards to print and cut out, a few to a page. The frame's span gives the
/// range of cards on the page, counted from 0.
class BingoCardsFigure : public Figure {
public:
    /// The figure has `count` cards, numbered from `first`.
    BingoCardsFigure(int balls, Seed seed, std::uint32_t first, std::uint32_t count)
        : m_balls(balls), m_seed(seed), m_first(first), m_count(static_cast<int>(count))
    {
    }

    void paint(QPainter& painter, const Frame& frame, const Viewport& viewport) const override;
    QString describe(const Frame& frame) const override;
    int pageCount(const Frame& frame, QSizeF room) const override;
    PrintedPage page(const Frame& frame, QSizeF room, int index) const override;

private:
    /// Returns the number of cards that fit across a page and down it.
    QSize gridFor(QSizeF room) const;

    int m_balls;
    Seed m_seed;
    std::uint32_t m_first;
    int m_count;
};

} // namespace faro::ui
