#pragma once

#include "figure.h"

#include <faro/bingo.h>

namespace faro::ui {

/// The last ball, large, and the board of all of them. Of the frame it uses only the theme.
class BingoFigure : public Figure {
public:
    explicit BingoFigure(BingoGame game) : m_game(std::move(game)) {}

    void paint(QPainter& painter, const Frame& frame, const Viewport& viewport) const override;
    QString describe(const Frame& frame) const override;

private:
    BingoGame m_game;
};

/// "B-7", or "7" with 90 balls.
QString ballText(const BingoGame& game, int ball);

/// "28 of 75".
QString bingoProgress(const BingoGame& game);

} // namespace faro::ui
